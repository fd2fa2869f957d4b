import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire
from cardkit import DECK, Mistake, parse_card
from cardkit.shuffle import shuffled_deck
from solitaire.game import Solitaire
from solitaire.notation import parse_move, parse_written_move
from solitaire.render import grid
from solitaire.rules import FLIP, Move, Rules, after, legal_moves
from solitaire.solver.encoding import has_useful_move

from klondike import any_rules, board_of, can_reach, random_endgame, seeded
from sessions import dealt, session_for, written


def dialogue_for(*lines, **rules):
    dialogue = session_for(dealt(solitaire, 42, **rules)).dialogue
    for line in lines:
        dialogue.answer(line)
    return dialogue


def every_card(board):
    stacks = [board.deck, board.discard, *board.sort_piles.values()]
    return sorted(card for cards in stacks + [p.cards for p in board.piles] for card in cards)


@settings(max_examples=40)
@given(st.integers(0, 10**6), any_rules, seeded)
def test_random_play_keeps_52_cards_reads_back_and_undoes(seed, rules, rng):
    game, screens = Solitaire.from_deck(seed, shuffled_deck(seed), rules), []
    while len(screens) < 60 and (moves := list(legal_moves(game.board, rules))):
        move = rng.choice(moves)
        assert parse_move(str(move).lower(), game.board, rules) == move
        assert parse_written_move(str(move)) == move
        screens.append((grid(game.board, rules), game.board.talon(), game.result))
        game.play(move)
        assert every_card(game.board) == sorted(DECK)
    for screen in reversed(screens):
        game.play("undo")
        assert (grid(game.board, rules), game.board.talon(), game.result) == screen


@pytest.mark.parametrize(
    "lines",
    [
        ["2", "6s", "2"],
        ["2", "1", "7d"],
        ["2 1 2"],
        ["2 6S", "2"],
        ["6S 7D"],
        ["move 6s to pile 2"],
        ["6s on 7d"],
        ["six of spades"],
    ],
)
def test_every_form_is_the_same_move(lines):
    assert written(dialogue_for(*lines).game) == ["2 6S 2"]


def test_a_pile_number_moves_the_run_that_fits():
    board = board_of("KD / 9H 8S 7H", "9D", "10C")
    assert [str(parse_move(f"2 1 {pile}", board, Rules())) for pile in (2, 3)] == [
        "2 8S 2",
        "2 9H 3",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2 3H 2", "3H cannot go on 7D: they are the same colour"),
        ("2 5S 2", "5S cannot go on 7D: it is not one rank lower"),
        ("6S 7D; 2 5S 1", "5S cannot start an empty pile: only a king can"),
        ("1 5S", "5S cannot go up: the spades need AS next"),
        ("6S 7D; 2 6S 2", "6S is already in pile 2"),
        ("1 discard", "the discard pile is empty"),
        ("6S 7D; 2 1 3", "pile 1 is empty"),
        ("2 KH 8", "the piles are 1 to 7"),
        ("redo", "nothing to redo"),
    ],
)
def test_each_mistake_has_its_own_reason(line, cause):
    with pytest.raises(Mistake, match=cause):
        dialogue_for(*line.split(";"))


def test_an_error_tells_nothing_about_a_hidden_card():
    def reasons(card):
        for form in ("{}", "1 {}", "2 {} 2", "{} 7D", "6S {}"):
            with pytest.raises(Mistake) as caught:
                dialogue_for("3", "undo", form.format(card))
            yield str(caught.value).replace(card, "X")

    face_down, in_deck, flipped_then_undone = "6H", "8C", "9D"
    assert list(reasons(face_down)) == list(reasons(in_deck)) == list(reasons(flipped_then_undone))


def test_short_flips_new_passes_and_the_pass_limit():
    rules, board = Rules(passes=2), board_of("KS", deck="AH 2H 3H 4H")
    tops = []
    for _ in range(4):
        board = after(FLIP, board, rules)
        tops.append((str(board.discard.peek()), board.pass_number))
    assert tops == [("3H", 1), ("4H", 1), ("3H", 2), ("4H", 2)]
    with pytest.raises(Mistake, match="only 2 passes"):
        after(FLIP, board, rules)


def test_the_card_under_a_played_discard_shows():
    board = after(Move(parse_card("AH")), board_of(deck="9C", discard="5S AH"), Rules())
    assert "Deck: ?   Discard: 5S   Cards in deck: 1" in grid(board, Rules())


@pytest.mark.parametrize(("scoring", "start", "step"), [("standard", 0, 10), ("vegas", -52, 5)])
def test_points_cannot_be_farmed(scoring, start, step):
    rules, board = Rules(scoring=scoring), board_of("2S AH")
    for _ in range(3):
        board = after(Move(parse_card("AH")), board, rules)
        assert rules.score(board) == start + step
        board = after(Move(parse_card("AH"), 0), board, rules)
        assert rules.score(board) == start


def test_a_hop_that_frees_a_card_is_useful():
    assert has_useful_move(board_of("QD / 6C 5H", "QH / 6S", up="5C"), Rules())
    assert not has_useful_move(board_of("QD / 6C 5H", "QH / 6S", up="4C"), Rules())


@settings(max_examples=150)
@given(seeded, any_rules)
def test_no_useful_moves_is_never_wrong(rng, rules):
    board = random_endgame(rng, rng.randint(12, 48))
    for _ in range(rng.randrange(25)):
        if moves := list(legal_moves(board, rules)):
            board = after(rng.choice(moves), board, rules)

    def is_progress(other):
        left, were = (each.cards_face_down + len(each.talon()) for each in (other, board))
        return left < were or other.cards_sorted > board.cards_sorted

    assert can_reach(is_progress, board, rules, 100) in (None, has_useful_move(board, rules))
