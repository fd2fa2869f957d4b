"""Following a game that is played elsewhere, whose cards become known as they turn."""

import re
from random import Random

import pytest
from hypothesis import given, settings

import solitaire
from cardkit import format_cards
from cardkit.play.reply import Notice
from cardkit.shuffle import shuffled_deck
from solitaire import board as boards
from solitaire.board_text import NOTHING_KNOWN
from solitaire.game import Solitaire
from solitaire.rules import Rules
from solitaire.view import view_of

from harness import Terminal, run
from klondike import any_rules, seeded
from sessions import cards_to_name, dealt, reply_to, session_for, written

FACES = "6S 7D KH 5S JS 3H AC"  # These show in the deal of seed 42.


def following(**settings):
    return session_for(dealt(solitaire, board=NOTHING_KNOWN), **settings)


def follow(session, real, line):
    """Play a line in both games, and name what it turned."""
    real.play(line)
    reply = session.send(line)
    if session.prompt() == "Turned: ":
        reply = session.send(cards_to_name(session.game, real))
    return reply


def hint_in(session):
    return [part for part in session.send("hint") if not isinstance(part, Notice)]


def pair(seed, rules, **settings):
    real = dealt(solitaire, seed, **rules._asdict())
    session = session_for(dealt(solitaire, board=NOTHING_KNOWN, **rules._asdict()), **settings)
    session.send(cards_to_name(session.game, real))
    return session, real


@given(seeded, any_rules)
@settings(max_examples=25)
def test_a_followed_game_has_the_real_ones_view_and_hints(rng, rules):
    session, real = pair(rng.randrange(10**6), rules)
    for number in range(60):
        assert session.game.view == real.view
        if not (moves := real.legal_moves()):
            break
        if number % 30 == 15:
            assert hint_in(session) == hint_in(session_for(real.copy()))
        follow(session, real, str(rng.choice(moves)))
    game = session.game
    assert Solitaire.restored(game.setup(), written(game)).state == game.state


@pytest.mark.parametrize("plain", [False, True])
def test_one_who_learns_every_card_gets_the_exact_verdict_and_a_line(plain):
    session, real = pair(42, Rules(), plain=plain)
    for move in solitaire.solve(solitaire.new_game(42)).moves:
        if session.game.board.has_unknown:
            follow(session, real, str(move))
    assert reply_to(session, "restart; export").count("<") == 21
    solved = reply_to(session, "solve")
    assert solved == reply_to(session_for(dealt(solitaire, 42), plain=plain), "solve")
    assert "YOU WIN!" in reply_to(session, ";".join(solved.splitlines()[1:]))


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("6s, 7d; KH", "Name the top cards of piles 4, 5, 6, 7."),
        ("6S 7D; KH 5S; back", "Taken back: KH 5S\nName the top cards of piles 3, 4, 5, 6, 7."),
        ("back", "Error: no card has been named"),
        ("6S; 6S", "Error: 6S is known to lie elsewhere; type back to mend a slip"),
        ("f", "Error: first name the cards that were turned"),
        ("6S 6S", "Error: 6S is given twice"),
        ("JK", "Error: JK is one joker too many; this deck has none"),
        (f"{FACES} 2C", "Error: name 7 cards, not 8"),
        ("3", "Error: '3' is not a card such as AS, 10D or QH"),
        ("hint", "Error: first name the cards that were turned"),
        (f"{FACES}; AC", "Name the top card of pile 7."),
        (f"{FACES}; auto", "Name the top card of pile 7."),
        (f"{FACES}; f", "Name the 3 cards that were flipped, the top one last."),
        (f"{FACES}; f; 5H 10S", "Name the top discard."),
        (f"{FACES}; f 2", "Name the 6 cards that were flipped, the top one last."),
        (f"{FACES}; f 9", "Error: the deck ends after 8 flips; stop there first"),
        (f"{FACES}; AC; 7S; back", "Taken back: 7S\nName the top card of pile 7."),
        (f"{FACES}; AC; 7S; 6S 7D; back", "Error: you have moved since you named a card; first"),
        (f"{FACES}; AC; 7S; 6S 7D; undo; back", "Taken back: 7S\nName the top card of pile 7."),
        (f"{FACES}; AC; 7S; undo; f; 7S", "Error: 7S is known to lie elsewhere"),
        (f"{FACES}; AC; 7S; undo; back; AC", "Name the top card of pile 7."),
        (f"{FACES}; AC; undo; redo", "Name the top card of pile 7."),
        (f"{FACES}; AC; 7S; undo; AC; pile 7", "Pile 7: 5 face down, then 7S."),
        (f"{FACES}; 2; back; pile 7", "Pile 7: 6 face down, then AC."),
    ],
)
def test_naming_cards(lines, reply):
    assert reply_to(following(), lines).startswith(reply)


def test_an_unknown_discard_is_asked_for_when_it_is_uncovered():
    text = str(dealt(solitaire, 42).view).replace("Discard:", "Discard: ? ? AH")
    session = session_for(dealt(solitaire, board=re.sub("Deck:.*", "", text)))
    assert reply_to(session, "hint").startswith("Hint: ")
    assert reply_to(session, "AH") == "Name the top discard."
    assert "Discard: ? 2H\n" in reply_to(session, "2H; export")


def test_plain_tells_the_move_once_its_card_is_named():
    reply = reply_to(following(plain=True), f"{FACES}; AC; 7S")
    assert reply == "Ace of clubs goes up. Score 10.\nPile 7 shows seven of spades."


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_reply_depends_on_what_the_unknown_cards_are_taken_to_be(seed, monkeypatch):
    """Inside, they are numbered, and are given stand-ins where the solver's tables are used."""

    def replies():
        rng, said = Random(seed), []
        session, real = pair(seed, Rules(passes=seed))
        for number in range(45):
            words = ["auto", "moves", "export", "1 QS", "look"]
            words += ["hint", "review", "retry"] if number == 12 else []
            said += [session_for(session.game.copy()).send(word) for word in words]
            if moves := real.legal_moves():
                said.append(follow(session, real, str(rng.choice(moves))))
        return said

    expected, filled = replies(), boards.Board.filled
    monkeypatch.setattr(boards.Board, "filled", lambda board, seed=0: filled(board, seed + 1))
    monkeypatch.setattr("solitaire.game.UNKNOWNS", boards.UNKNOWNS[::-1])
    assert replies() == expected


def test_a_board_is_not_dead_while_a_flip_can_show_an_unknown_card():
    stuck = "".join(f"Pile {n + 1}: {'? ' * n}{n + 2}S\n" for n in range(7))
    assert solitaire.new_game(board=stuck + "Pass: 3 of 3").result is None
    buried = stuck + "Discard: " + "? " * 23 + "9C\nPass: {} of 3"
    assert solitaire.new_game(board=buried.format(2)).result is None
    assert solitaire.new_game(board=buried.format(3)).result == "lost"
    done = run("solitaire solve --board -", buried.format(3))
    assert (done.stdout, done.returncode) == ("# unwinnable\n", 1)
    session = session_for(dealt(solitaire, board=buried.format(3)))
    assert reply_to(session, "peek") == "This game cannot be won, whatever the unknown cards are."


def test_solve_gives_no_verdict_that_rests_on_unknown_cards():
    view = solitaire.new_game(42).view
    gaps = " ".join(str(card) if str(card) in FACES.split() else "?" for card in shuffled_deck(42))
    done = run("solitaire solve --board -", str(view))
    assert done.returncode == 3
    assert re.fullmatch(
        r"# unknown\n# \d+ of 100 shuffles of the 45 .*\n(#.*\n)?1 AC\n", done.stdout
    )
    assert run(["solitaire", "solve", "--deck", gaps]).stdout == done.stdout
    assert solitaire.solve(solitaire.new_game(board=str(view))).is_winnable is None


def test_solve_is_exact_once_at_most_one_card_is_unknown():
    cards = format_cards(shuffled_deck(42))
    exact = run("solitaire solve --seed 42").stdout
    assert run(["solitaire", "solve", "--deck", cards[:-3] + " ?"]).stdout == exact
    known = view_of(dealt(solitaire, 42).board._replace(unseen=frozenset()), Rules())
    assert run("solitaire solve --board -", str(known)).stdout == exact


def test_python_names_cards_as_moves():
    game = solitaire.new_game(board=NOTHING_KNOWN)
    assert (len(game.legal_moves()), solitaire.hint(game.view), game.result) == (52, None, None)
    game.play(FACES)
    game.play(solitaire.hint(game.view))
    game.play(game.legal_moves()[0])
    assert "Pile 7: ? ? ? ? ? AH\n" in str(game.view)


def test_export_is_not_help_and_shows_only_what_was_seen():
    session = session_for(dealt(solitaire, 42))
    text = reply_to(session, "AC; f; export")
    assert set(re.findall(r"\b(?:10|[2-9AJQK])[HDCS]\b", text)) == {
        *f"{FACES} 7S 5H 10S 9D".split()
    }
    assert (text, session.game.had_help) == (str(session.game.view), False)


def test_every_card_is_saved_as_it_is_named():
    with Terminal("solitaire --board", NO_COLOR="1") as terminal:
        assert "Deck by suit" not in terminal.read()
        terminal.type(FACES, "f", "5H")
    assert "Name the 2 cards that were flipped" in run("solitaire --resume").stdout
    assert "Discard: 5H 10S 9D\n" in run("solitaire --resume", "10S 9D\nexport\n").stdout
    assert "Practice" in run("solitaire stats").stdout
    assert run("solitaire review").returncode == 0


def test_help_names_back_where_cards_can_be_named():
    assert "take back the cards that you named" in reply_to(following(), "help")
    assert "that you named" not in reply_to(session_for(dealt(solitaire, 42)), "help")


def test_new_follows_another_game():
    session = following()
    assert reply_to(session, f"{FACES}; new").endswith("of piles 1, 2, 3, 4, 5, 6, 7.")
    assert session.game.view == following().game.view


def test_python_has_no_hint_until_a_flipped_card_is_named():
    game = solitaire.new_game(board=str(solitaire.new_game(42).view))
    game.play("flip")
    assert solitaire.hint(game.view) is None
    game.play("5H 10S 9D")
    assert solitaire.hint(game.view) is not None


def test_auto_does_not_finish_a_game_by_way_of_unknown_cards():
    piles = "".join(f"Pile {number}:\n" for number in range(1, 8))
    text = piles + "Sort piles: KH KD KC 10S\nDeck: {}\nDraw: 1"
    known, unknown = (dealt(solitaire, board=text.format(deck)) for deck in ("JS QS KS", "? ? ?"))
    assert "YOU WIN!" in reply_to(session_for(known), "auto")
    assert reply_to(session_for(unknown), "auto") == "Error: no card can go up to a sort pile"
