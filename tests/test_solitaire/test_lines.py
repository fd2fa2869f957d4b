"""The winning lines that are shown: they replay, and they are short."""

import pytest

from cardkit import parse_deck
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.coach.peek import Peeker
from solitaire.rules import Rules
from solitaire.solver import portfolio
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.lines import NARROW, Solution, playable, winning_line

from klondike import RULE_SETS, uncompiled, wins

compiled = pytest.mark.skipif(not IS_COMPILED, reason="it needs the compiled budgets")

# These are from JonathanFry3/KSolve (MIT), with their fewest moves at draw 1. A beam that is not
# guided by a known win takes 192 and 275.
FEW_WINS = [
    (
        "5H KD 6D 4H TD QS 8D 4S 7S TC AH 4D 7D 5C 3S KH AS 2S 4C 2D JH AD 9H 7C TS 7H "
        "5D 9D 8C 6S QH 6H 3C JC 9C 5S 8S 6C KC QC TH QD 3D AC 9S KS JD 2H 2C JS 3H 8H",
        113,
    ),
    (
        "4S QH 7C 5C QS 8S 5D 4H TH 9H 5S 4C 2S 2D 4D JH 6H KH AH TS 6S 6C TC AC 8D 7H "
        "AD 9D 3S QD 9S 5H JS 7S 8H KC 8C 9C 3H QC KD 7D 3D AS 6D KS TD JD JC 3C 2C 2H",
        108,
    ),
]


def solution_of(board, rules, seconds):
    return Solution(portfolio.solve_within(board, rules, seconds), board, rules)


@compiled
def test_a_line_is_as_short_as_the_published_fewest():
    deck = (  # From ShootMe/MinimalKlondike (MIT), where it takes 98 moves.
        "QD 2C 5H KH 4S 4D 9D 7S KC 7C KD 6D QH 6C AC 2D TC AH 6S 9C JS 7H 6H 8D 3S 4C "
        "AS 2S TH QC 9S JH TD 3C 3H KS 7D JC 8S 3D 2H 5D AD 8C JD QS 4H TS 8H 9H 5C 5S"
    )
    assert len(solution_of(deal(parse_deck(deck)), Rules(passes=None), 60).moves) == 98


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_even_the_narrowest_beam_wins_and_both_builds_agree(rules):
    plain, savings = uncompiled("solver.lines"), []
    for seed in range(12):
        board = deal(shuffled_deck(seed))
        if steps := portfolio.solve(board, rules, 10_000).steps:
            line = winning_line(steps, board, rules, 1)
            assert line == plain.winning_line(steps, board, rules, 1)
            assert wins([move for _, move in line], board, rules)
            savings.append(len(playable(steps, board, rules)) - len(line))
    assert min(savings) >= 0
    assert sum(savings) > 0


@compiled
@pytest.mark.parametrize(("deck", "fewest"), FEW_WINS, ids=["113 moves", "108 moves"])
def test_a_line_is_short_even_where_wins_are_few(deck, fewest):
    board, rules = deal(parse_deck(deck)), Rules(1, None)
    line = winning_line(portfolio.solve(board, rules, 10**7).steps, board, rules, NARROW)
    assert fewest <= len(line) <= 1.05 * fewest


@pytest.mark.parametrize("spoil", [lambda steps: steps[:-1], lambda steps: steps[::-1]])
def test_a_line_that_does_not_replay_is_never_shown(spoil, monkeypatch):
    class FaultyBeam:
        def __init__(self, bitboard):
            self.spoilt = None

        def run(self, route, costs, width):
            self.spoilt = self.spoilt or spoil(route)
            return self.spoilt

    monkeypatch.setitem(winning_line.__globals__, "Beam", FaultyBeam)
    board, rules = deal(shuffled_deck(42)), Rules(passes=None)
    solution = solution_of(board, rules, 60)
    assert (solution.moves, str(solution)) == ([], "unknown")
    assert Peeker(rules).advise(board, ()).is_winnable is None
