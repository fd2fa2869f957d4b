"""The solver's verdicts: "unwinnable" is not replayed, so these tests are its only check."""

import ast
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solver import portfolio, search
from solitaire.solver.encoding import encode
from solitaire.solver.lines import playable
from solitaire.solver.search import IS_COMPILED, Search

import hunt
from klondike import RULE_SETS, can_reach, cramped_endgame, uncompiled, wins

# Seeds from 1 up, as the first release judged them: Won, Lost, or slow to tell.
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


def test_endgames_agree_with_an_unpruned_search():
    rng, confirmed = Random(1), Counter()
    for rules in RULE_SETS * 40:
        board = cramped_endgame(rng)
        verdict = portfolio.solve(board, rules, 10**6)
        if verdict.is_winnable:
            assert is_won_by(verdict.steps, board, rules)
            confirmed[True] += 1
        else:
            truth = can_reach(lambda reached: reached.is_won, board, rules, 150)
            assert (verdict.is_winnable, bool(truth)) == (False, False)
            confirmed[truth] += 1  # None, where the judge gave up, confirms nothing.
    assert min(confirmed[True], confirmed[False]) >= 40


@pytest.mark.parametrize("name", hunt.WITNESSES)
def test_a_witness_is_not_lost(name):
    cards, rules, which = hunt.witness(name)
    board = deal(cards)
    assert Search(encode(board, rules), hunt.free_cards(board, which)).run(10**7)
    assert is_won_by(portfolio.solve(board, rules, 10**7).steps, board, rules)


@pytest.mark.skipif(not IS_COMPILED, reason="it needs millions of positions")
def test_a_short_hunt_finds_no_false_loss():
    rng = Random(1)
    decks = [found for name in hunt.WITNESSES for found in hunt.walk(name, rng, 10_000)]
    assert len(decks) > 200
    assert [deck for deck, lost in decks if lost] == []


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_compiled_and_plain_searches_visit_the_same_positions(rules):
    plain = uncompiled("solver.portfolio")
    assert plain.Search is not Search
    for seed in range(4):
        board = deal(shuffled_deck(seed))
        assert portfolio.solve(board, rules, 5000) == plain.solve(board, rules, 5000)


@pytest.mark.parametrize("name", ["bitboard", "transposition", "pruning", "search", "beam"])
def test_no_width_is_left_to_cython(name):
    source = Path(portfolio.__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    sums = [node for each in functions for node in ast.walk(each) if isinstance(node, ast.BinOp)]
    shifted = [node.left for node in sums if isinstance(node.op, ast.LShift)]
    assert not any(isinstance(node, ast.Constant) for node in shifted)


def test_thinking_on_is_the_same_as_thinking_longer():
    board, rules = deal(shuffled_deck(174)), Rules(passes=None)
    thinker = portfolio.Solver(board, rules)
    first, second = thinker.think(3000), thinker.think(3000)
    assert second.positions >= first.positions + 3000
    assert second == portfolio.solve(board, rules, first.positions + 3000)


def test_a_full_table_does_not_end_the_search(monkeypatch):
    monkeypatch.setattr(search, "MOST_ENTRIES", 10)
    verdict = portfolio.solve(deal(shuffled_deck(174)), Rules(passes=None), 30_000)
    assert verdict.is_winnable is not None or verdict.positions >= 30_000


def test_running_out_of_memory_is_unknown(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr(portfolio, "Search", exhausted)
    assert str(portfolio.solve_within(deal(shuffled_deck(1)), Rules(), 60)) == "unknown"
