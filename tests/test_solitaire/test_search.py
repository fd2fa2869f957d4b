"""The search's budgets and limits, and the order of its work, on which the seeds' deals depend."""

import ast
from collections import namedtuple
from pathlib import Path

import pytest

from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solver import portfolio, search
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.encoding import encode
from solitaire.solver.search import Search

from klondike import RULE_SETS, uncompiled

# Release 2.0 spent so many positions on seeds 1 to 60: in the portfolio, and in the plain search.
POSITIONS = {
    (1, 1): (2022367, 958485),
    (1, 2): (1409846, 725120),
    (1, 3): (513302, 215608),
    (1, None): (293347, 166546),
    (3, 1): (175147, 135895),
    (3, 2): (1023483, 489130),
    (3, 3): (985423, 471787),
    (3, None): (592250, 259899),
}


@pytest.mark.skipif(not IS_COMPILED, reason="it needs millions of positions")
@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_searches_that_choose_seeds_never_change(rules):
    in_portfolio = in_plain_search = 0
    for seed in range(1, 61):
        board = deal(shuffled_deck(seed))
        in_portfolio += portfolio.solve(board, rules, 100_000).positions
        plain = Search(encode(board, rules), plain=True)
        plain.run(20_000)
        in_plain_search += plain.positions
    assert (in_portfolio, in_plain_search) == POSITIONS[rules.draw, rules.passes]


def test_a_rule_that_the_search_does_not_know_is_refused():
    more_rules = namedtuple("MoreRules", [*Rules._fields, "any_card_fills_a_space"])
    with pytest.raises(ValueError, match="too many values"):
        encode(deal(shuffled_deck(1)), more_rules(*Rules(), True))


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
    assert portfolio.solve_within(deal(shuffled_deck(1)), Rules(), 60).is_winnable is None
