"""The words at solitaire's prompt."""

import re

import pytest

import solitaire
from cardkit import format_cards
from cardkit.play.progress import on_progress
from cardkit.shuffle import shuffled_deck
from solitaire.history import Position

from harness import ROOT, Terminal, keys_of, split_transcripts
from klondike import board_of
from sessions import dealt, reply_to, session_for, solved, written


def new_session(seed=42, **settings):
    return session_for(dealt(solitaire, seed), **settings)


def dead(**settings):
    [(_, screen)] = split_transcripts(
        (ROOT / "tests/transcripts/solitaire-lost.txt").read_text("utf-8")
    )
    session = session_for(dealt(solitaire, 43, draw=1, passes=1, scoring="vegas"), **settings)
    for line in keys_of(screen).splitlines():
        if session.game.result is None:
            session.send(line)
    return session


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("pile 3", "Pile 3: 2 face down, then KH."),
        ("6S 7D; pile 1", "Pile 1: empty."),
        ("pile 1 to pile 2; pile 2", "Pile 2: 1 face down, then 7D 6S."),
        ("pile 8", "Error: there is no pile '8'; the piles are 1 to 7"),
        ("pile", "Discards, from the top: none"),
        ("3; pile", "Discards, from the top: 9D 10S 5H"),
    ],
)
def test_pile_says_what_is_there(lines, reply):
    assert reply_to(new_session(), lines) == reply


def test_auto_all_sends_up_what_can_go_as_one_move():
    session = new_session()
    assert reply_to(session, "3; 3; auto all; auto all").startswith("Error: no card can go up")
    assert written(session.game) == ["3", "3", "1 AC, 1 2C, 1 AH"]
    assert "Score: 0" in reply_to(session, "undo")


def test_auto_finishes_a_game_whose_piles_are_face_up():
    session = new_session()
    for move in solved(session.game).moves:
        if session.game.board.cards_face_down:
            session.send(str(move))
    assert reply_to(session, "auto").endswith("YOU WIN! Final score: 520")


@pytest.mark.parametrize(
    ("lines", "had_help"),
    [
        ("3; AC; auto; pile; help", False),
        ("3; undo", True),
        ("3; restart", True),
        ("hint", True),
        ("peek", True),
        ("solve", True),
    ],
)
def test_what_counts_as_help(lines, had_help):
    reply_to(session := new_session(), lines)
    assert session.game.had_help == had_help


def test_a_dead_board_is_lost_until_it_is_undone():
    session = dead()
    assert (session.game.result, session.game.is_over) == ("lost", False)
    session.send("undo")
    assert session.game.result is None


def test_the_hint_reads_no_hidden_card_and_peek_does():
    cards = shuffled_deck(46)
    hidden = [at for at in range(52) if at not in (0, 7, 13, 18, 22, 25, 27)]
    others = dict(zip(hidden, (cards[at] for at in reversed(hidden)), strict=True))
    deck = format_cards(others.get(at, card) for at, card in enumerate(cards))
    one, other = new_session(46), session_for(dealt(solitaire, deck=deck))
    assert reply_to(one, "hint") == reply_to(other, "hint")
    assert reply_to(one, "hint").startswith("Hint: ")
    assert reply_to(one, "peek").endswith("The deal could not be won from the start.")


@pytest.mark.parametrize(("draw", "passes"), [(3, 3), (3, None), (1, 1), (1, None)])
def test_obeying_peek_wins_a_winnable_deal(draw, passes):
    session = session_for(dealt(solitaire, 100, draw=draw, passes=passes, winnable=True))
    for _ in range(300):
        if session.game.result is None:
            session.send(str(session.send("peek")[-3].move))
    assert session.game.result == "won"


def test_a_lost_game_says_exactly_how_far_to_undo():
    session = new_session()
    moves = int(re.search(r"Undo (\d+) moves", reply_to(session, "3;" * 24 + "peek"))[1])
    assert "Undo 1 move " in reply_to(session, f"undo {moves - 1}; solve")
    assert "Hint: " in reply_to(session, "undo; peek")


def test_hints_end_on_a_dead_board_once_every_card_is_seen():
    session = dead()
    assert reply_to(session, "hint").startswith("Hint: 3\n")
    assert "Hint: " not in reply_to(session, "3;" * 24 + "hint")


def test_a_search_that_is_not_compiled_says_so_once(monkeypatch):
    monkeypatch.setattr("solitaire.compiled.IS_COMPILED", False)
    session = new_session()
    told = ["not compiled" in "".join(session.send(line)) for line in ("3", "peek", "hint")]
    assert told == [False, True, False]


def test_ctrl_c_stops_slow_thinking_and_returns_to_the_prompt(tmp_path):
    script = tmp_path / "slow.py"
    script.write_text(
        "from solitaire import cli\nfrom solitaire.coach import hint as fair\n"
        "from cardkit.play.progress import report_progress\n"
        "def think(view):\n    while True: report_progress()\nfair.advise = think\ncli.main()"
    )
    with Terminal(["python", script, "--seed", "42"]) as terminal:
        terminal.read()
        terminal.press("hint\n")
        terminal.read(until="Thinking")
        terminal.press("\x03")
        assert "Stopped thinking." in terminal.read()
        assert "Cards in deck: 21" in terminal.type("3")


def test_the_notes_are_one_line_under_the_deck():
    now = [0]
    session = new_session(notes=True, clock=lambda: now[0])
    assert "Score: 0\nUnder the discard: none   Moves: 0   Time: 0:00\nOptions" in reply_to(
        session, "look"
    )
    now[0] = 100
    assert "\nUnder the discard: 10S 5H   Moves: 2   Time: 1:40\n" in reply_to(
        session, "AC; 3; 3; undo"
    )


def test_with_notes_a_dead_board_says_so_each_time():
    assert "No useful moves left." in reply_to(dead(notes=True), "3")
    assert "No useful moves left." not in reply_to(dead(), "3")


def test_putting_back_a_card_from_a_dead_board_is_no_useful_move():
    game = dealt(solitaire, 42)
    game.state = game.state._replace(now=Position(board_of("9C / 3S", up="2H")))
    assert game.result == "lost"
    game.play("2H 3S")
    assert game.result == "lost"


def test_each_move_of_an_auto_is_counted():
    assert "Moves: 5 " in reply_to(new_session(notes=True), "3; 3; auto all")


@pytest.mark.parametrize(("word", "ending"), [("auto", "YOU WIN!"), ("auto all", "Type auto")])
def test_auto_goes_on_to_finish_once_it_has_turned_the_last_card(word, ending):
    session = new_session()
    board = board_of("KH / 10H", "KD QC", deck="KC QH JH", up="9H QD JC KS")
    session.game.state = session.game.state._replace(now=Position(board))
    assert ending in reply_to(session, word).splitlines()[-1]


def test_python_plays_auto():
    game = solitaire.new_game(42)
    game.play("auto")
    assert (game.score, game.why_not("auto all")) == (10, "no card can go up to a sort pile")


@pytest.mark.parametrize("line", ["flip 3", "F 3", "flip, 03"])
def test_several_flips_name_the_cards_passed_and_are_one_move_for_undo(line):
    session, by_hand = new_session(), new_session()
    reply = reply_to(session, line)
    passed = format_cards(shuffled_deck(42)[28:36])
    assert reply == f"Flipped past: {passed}\n" + reply_to(by_hand, "3; 3; 3")
    assert (written(session.game), session.game.state.now.moves) == (["3, 3, 3"], 3)
    assert "Cards in deck: 24" in reply_to(session, "undo")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("3; flip 24", "you have only 23 flips left"),
        ("flip 24; flip 2", "the deck is empty, and this game allows only 3 passes"),
        ("3; flip 0", "flip takes a number of flips from 1 to 100"),
        ("3; f 101", "flip takes a number of flips from 1 to 100"),
    ],
)
def test_several_flips_are_played_all_or_not_at_all(lines, cause):
    session = new_session()
    assert (reply_to(session, lines), len(session.game.record)) == (f"Error: {cause}", 1)


def test_with_notes_a_dead_board_offers_a_review_and_a_new_game():
    assert reply_to(dead(), "look").endswith("You can still undo, restart or quit.")
    assert reply_to(dead(notes=True), "look").endswith("review, deal a new game or quit.")


@pytest.mark.parametrize("asked", ["look", "review", "peek"])
def test_retry_goes_back_to_just_before_the_move_that_lost(asked):
    session = new_session(151)
    before = session.game.board
    lost = reply_to(session, "9D 10C; 3; flip 2; look")
    assert ("Type retry" in reply_to(session, asked)) == (asked != "look")
    assert reply_to(session, "retry").startswith("You are back before move 1.\n")
    assert (session.game.board, session.game.had_help) == (before, True)
    assert reply_to(session, "redo 3") == lost


def test_retry_takes_back_the_whole_of_a_move_that_had_several_flips():
    session = new_session()
    reply_to(session, "AC; flip 24; retry")
    assert written(session.game)[-1] == "undo 1"
    assert solved(session.game).is_winnable


def test_retry_forgets_its_offer_once_the_game_has_moved_on():
    session = new_session(151)
    assert reply_to(session, "9D 10C; peek; undo; retry").startswith("Error: the review finds no")


def test_a_hint_at_the_prompt_reuses_the_plan_of_the_one_before(monkeypatch):
    session = new_session(7)
    with on_progress(lambda: None):
        first = reply_to(session, "3; hint")
    monkeypatch.setattr("solitaire.coach.policy.best_path", None)
    with on_progress(lambda: None):
        assert reply_to(session, "hint") == first
