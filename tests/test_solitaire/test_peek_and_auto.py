"""The commands that play by the solver's verdicts: peek and auto."""

from random import Random

import pytest

from cardkit import parse_deck
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.coach import auto
from solitaire.coach.peek import Peek, Peeker
from solitaire.notation import parse_written_move
from solitaire.rules import FLIP, Rules, after
from solitaire.solver import portfolio
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.lines import playable

from klondike import RULE_SETS, board_of, random_endgame, wins

compiled = pytest.mark.skipif(not IS_COMPILED, reason="it needs the compiled budgets")


def moves_of_auto(board, rules):
    return [] if auto.why_not_auto(board, rules, False) else auto.auto_moves(board, rules)


def played(deck, moves):
    board = deal(parse_deck(deck))
    for move in moves.split("; "):
        board = after(parse_written_move(move), board, Rules())
    return board


def peek(board, rules, earlier=()):
    return Peeker(rules).advise(board, earlier)


def test_a_win_that_takes_cards_down_again_replays():
    board = played(
        "3C QD 6C AD 4S 8D 9C 3S 7S 9D 4C 8C KD TC AS JS TD 6S TS 9S 7C 5C QC KC 4D JC "
        "JD QS 3H 2H AH 6H 5H 4H 9H 8H 7H QH JH TH 2D 2C AC 5D 5S KH 2S 8S KS 6D 7D 3D",
        "3; 1 AH; 1 2H; 1 3H; 3; 1 4H; 1 5H; 1 6H; 3; 1 7H; 1 8H; 1 9H; 3; 1 10H; 1 JH; 1 QH; 3; "
        "1 AC; 1 2C; 2 2D 1",
    )
    assert wins(peek(board, Rules()).moves, board, Rules())


def test_auto_finishes_a_hard_game_whose_piles_are_face_up():
    board = played(
        "2C AD 5C 7C TC 8D 9H AH 4S 3D 8C JC QC QD KS JH 6S 3S 9D KD 7H 3H 7S 8S 4D 5S "
        "6H 2H KH TS 6D 4H QH 4C 6C TH AS JS QS 9C 5H 5D TD 3C 2S KC 2D JD 7D AC 8H 9S",
        "1 AH; 1 2H; 2 5S 7; 2 8S 4; 2 6H 5; 2 7H 4; 2 6S 4; 2 4D 5; 1 3H; 2 JC 3; 2 7S 6; "
        "2 3S 6; 2 QC 5; 2 AD 1; 2 KD 2; 2 JH 2; 2 8C 7; 2 9D 5; 2 QD 4; 2 10C 2; 2 KS 5; "
        "2 3D 3; 2 2C 3; 1 AD; 3; 3; 3; 3; 3; 2 10D 5; 2 5D 2; 2 4S 2",
    )
    assert wins(moves_of_auto(board, Rules()), board, Rules())


@compiled
@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_auto_never_loses_a_winnable_game(rules):
    rng, checked = Random(1), 0
    starts = [deal(shuffled_deck(69)), *(random_endgame(rng, 40) for _ in range(12))]
    for start in starts + [deal(shuffled_deck(seed)) for seed in range(8)]:
        for board, _ in playable(portfolio.solve(start, rules, 20_000).steps, start, rules)[::2]:
            if board.cards_face_down and (moves := moves_of_auto(board, rules)):
                for move in moves:
                    board = after(move, board, rules)
                assert portfolio.solve(board, rules, 10**7).is_winnable
                checked += 1
    assert checked > 3


@pytest.mark.parametrize(
    ("rules", "deck", "sent"),
    [
        (Rules(3, 3), "9D", "AS"),
        (Rules(3, 3), "", "AS AD"),
        (Rules(3, 1), "9D", "AS AD"),
        (Rules(1, 3), "9D", "AS AD"),
    ],
)
def test_auto_leaves_a_parent_and_a_discard_that_groups_the_flips(rules, deck, sent):
    board = board_of("9C / AS", "9S / 3H", discard="8D AD", deck=deck, up="2H")
    assert " ".join(str(move.card) for move in moves_of_auto(board, rules)) == sent
    assert len(auto.auto_moves(board, rules, sends_all=True)) == 3


def test_asked_again_a_peek_thinks_on(monkeypatch):
    monkeypatch.setattr("solitaire.coach.peek.PEEK_BUDGET", 1)
    board, rules = deal(shuffled_deck(220)), Rules(1, 1)
    asked = Peeker(rules)
    verdicts = (asked.advise(board, []).is_winnable for _ in range(2000))
    assert next(verdicts) is None
    assert any(verdicts)


def test_a_lost_game_knows_exactly_how_far_to_undo():
    rules, boards = Rules(), [deal(shuffled_deck(42))]
    for _ in range(24):
        boards.insert(0, after(FLIP, boards[0], rules))
    moves = peek(boards[0], rules, boards[1:]).moves_to_undo
    assert portfolio.solve(boards[moves], rules, 10**7).is_winnable
    assert peek(deal(shuffled_deck(46)), rules) == Peek(False, [], 0)
    if IS_COMPILED:
        assert portfolio.solve(boards[moves - 1], rules, 10**7).is_winnable is False
