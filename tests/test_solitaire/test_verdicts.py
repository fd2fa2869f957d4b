"""The solver's verdicts: "unwinnable" is not replayed, so these tests are its only check."""

from collections import Counter
from random import Random

import pytest

from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import after, legal_moves
from solitaire.solver import portfolio
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.encoding import encode
from solitaire.solver.lines import playable
from solitaire.solver.search import Search

import hunt
import oracle
from klondike import RULE_SETS, wins
from witnesses import WITNESSES, witness

# These are the seeds from 1 up, as the first release judged them: Won, Lost, or slow to tell.
PINNED = {
    (1, 1): "-LW-WLW-LLLLL--LWLWL--WLL-WW-WLLLLL-L-L---L--LL--L-WWLLLLLW-LW-LLL-W-WLL-WWLLWWL",
    (1, 2): "-WWWWLWWW-WWWWWWWWWW-WWWW-WWWWLWLWLWWWW--W-WWWWWW-WWWWW-WLW-WWWWW-WWWW-W-WWLWWWW",
    (1, 3): "WWWWW-WWWWWWWWWWWWWWWWWWWWWWWWLW-WLWWWWWWW-WWWWWWWWWWWWWWLWWWWWWWWWWWWWWWWWWWWWW",
    (1, None): "WWWWW-WWWWWWWWWWWWWWWWWWWWWWWWLWWWLWWWWWWW-WWWWWWWWWWWWWWLWWWWWWWWWWWWWWWWWWWWWW",
    (3, 1): "LLWLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLWLLLLLL",
    (3, 2): "LWWLLLLWLLLLWLLWLLWLL-WLWWLLLLLLLLLWLWLLWWLLWLLLLLWLWWLWWL--LW-WLL-WWWWLLWLLLWWW",
    (3, 3): "LWWL-LWWLLWLWWWWLLWWLWWWWWWWLLLLLWLWWWLLWWLWWLLL-LWWWWLWWLWWWWWWWLWWWWWL-W-LLWWW",
    (3, None): "WWWWWLWWWLWWWWWWLWWWLWW-WWWWWWLWLWLWWWWLWW-WW-LWWLWWWWWWWLWWWWWWWWWWWWWWWWWLWWWW",
}


def is_won_by(steps, board, rules):
    return wins([move for _, move in playable(steps, board, rules)], board, rules)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_known_verdicts(rules):
    known = PINNED[rules.draw, rules.passes]
    for seed, letter in enumerate(known if IS_COMPILED else known[:5], 1):
        if letter != "-":
            verdict = portfolio.solve(deal(shuffled_deck(seed)), rules, 10**7)
            assert (seed, verdict.is_winnable) == (seed, letter == "W")


@pytest.mark.parametrize("name", WITNESSES)
def test_a_witness_is_not_lost(name):
    board, rules, free = witness(name)
    assert Search(encode(board, rules), free).run(10**7)
    assert is_won_by(portfolio.solve(board, rules, 10**7).steps, board, rules)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_short_hunt_finds_no_false_loss(rules):
    counts = Counter()
    assert list(hunt.climb(rules, Random(str(rules)), counts, 200)) == []
    assert counts["won"] > 50
    assert counts["confirmed"] > 0


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_oracle_has_the_moves_of_the_real_rules(rules):
    def described(board):
        return str(hunt.written(board if rules.passes else board._replace(pass_number=1)))

    rng = Random(1)
    for position in filter(None, (hunt.scattered(rng) for _ in range(8))):
        for _ in range(12):
            board, successors = position.board(), list(oracle.successors(position, rules))
            real = [after(move, board, rules) for move in legal_moves(board, rules)]
            assert sorted(described(each.board()) for each in successors) == sorted(
                map(described, real)
            )
            position = rng.choice(successors or [position])


def test_the_portfolio_agrees_with_the_oracle():
    rng, confirmed = Random(1), Counter()
    for rules in RULE_SETS * 130:
        if position := hunt.scattered(rng):
            verdict = portfolio.solve(position.board(), rules, 10**6)
            if verdict.is_winnable:
                assert is_won_by(verdict.steps, position.board(), rules)
                confirmed[True] += 1
            else:
                truth = oracle.is_winnable(position, rules, 300)
                assert (verdict.is_winnable, bool(truth)) == (False, False)
                confirmed[truth] += (
                    1  # It is None where the oracle gave up, which confirms nothing.
                )
    assert min(confirmed[True], confirmed[False]) >= 40
