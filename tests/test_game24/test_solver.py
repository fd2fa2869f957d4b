import ast
import re
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game24
from game24.dealer import may_deal
from game24.notation import read_line
from game24.rules import RESULT, after, lay_out
from game24.solving.difficulty import difficulty, easiest_solution
from game24.solving.distinct import distinct_solutions, signature
from game24.solving.solver import (
    Expression,
    entries,
    is_solvable,
    solutions,
    subexpressions,
    value_of,
)

from harness import run
from sessions import dealt

HANDS = list(combinations_with_replacement(range(1, 14), 4))


def obviously_solvable(numbers):
    if len(numbers) == 1:
        return numbers[0] == 24
    return any(
        obviously_solvable([made, *rest])
        for a, b, *rest in set(permutations(numbers))
        for made in [a + b, a - b, a * b] + ([Fraction(a) / b] if b else [])
    )


def result_of(played, table):
    for entry in played:
        table = after(entry, table)
    return table[RESULT]


def test_the_known_counts():
    solvable = list(filter(is_solvable, HANDS))

    def is_whole(solution):
        return all(expression.value.denominator == 1 for expression in subexpressions(solution))

    assert len(solvable) == 1362
    assert sum(not any(map(is_whole, solutions(hand))) for hand in solvable) == 16


def test_solve_all():
    rows = [line.split("\t") for line in run("game24 solve --all").stdout.splitlines()]
    assert [tuple(map(int, row[0].split())) for row in rows] == HANDS
    assert sum(int(row[1]) for row in rows) == 3017
    assert all((count == "0") == (rating == "-") for _, count, rating in rows)


@given(
    st.lists(st.integers(-13, 30) | st.fractions(-9, 9, max_denominator=4), min_size=2, max_size=4)
)
def test_the_solver_agrees_with_trying_everything(numbers):
    assert is_solvable(numbers) == obviously_solvable(numbers)


def test_every_listed_solution_plays_and_has_no_needless_bracket():
    for hand in HANDS[::3]:
        table = lay_out(hand)
        for solution in distinct_solutions(hand):
            text = str(solution)
            assert result_of(read_line(text, table, table), table) == 24
            assert result_of(entries(solution, table), table) == 24
            assert text.count("(") <= ast.unparse(ast.parse(text)).count("(")
            assert not re.search(r"\+ \([^()]*\)($| [-+)])", text)


@pytest.mark.parametrize(
    ("hand", "count"),
    [
        ((1, 1, 4, 6), 1),
        ((1, 2, 3, 4), 3),
        ((4, 5, 6, 6), 2),
        ((1, 3, 4, 6), 1),
        ((2, 4, 8, 10), 11),
    ],
)
def test_trivial_repeats_are_not_listed(hand, count):
    assert len(distinct_solutions(hand)) == count


def every_tree(ways):
    """Every way to use all of some values, in every order."""
    if len(ways) == 1:
        yield ways[0]
        return
    for left, right, *rest in set(permutations(ways)):
        a, b = value_of(left), value_of(right)
        made = {"+": a + b, "-": a - b, "*": a * b} | ({"/": Fraction(a, b)} if b else {})
        for operator, value in made.items():
            yield from every_tree([Expression(left, operator, right, value), *rest])


@pytest.mark.parametrize(
    "hand", [(1, 1, 4, 6), (1, 2, 3, 4), (2, 4, 8, 10), (4, 5, 6, 6), (1, 4, 4, 6), *HANDS[7::200]]
)
def test_any_answer_is_exactly_one_of_the_listed_solutions(hand):
    answers = [tree for tree in every_tree(list(map(Fraction, hand))) if tree.value == 24]
    listed = list(map(signature, distinct_solutions(hand)))
    assert set(map(signature, answers)) == set(listed)
    assert len(set(listed)) == len(listed)


def tree_of(text):
    def build(node):
        if isinstance(node, ast.Constant):
            return node.value
        left, right = build(node.left), build(node.right)
        a, b = Fraction(value_of(left)), value_of(right)
        operator = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}[type(node.op)]
        value = a / b if operator == "/" else {"+": a + b, "-": a - b, "*": a * b}[operator]
        return Expression(left, operator, right, value)

    return build(ast.parse(text, mode="eval").body)


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("(6-1)*4+4", "4-(1-6)*4", True),
        ("(10-4)*(8-4)", "(4-8)*(4-10)", True),
        ("8*6/(4-2)", "6/((4-2)/8)", True),
        ("4*6*5/5", "(4+5-5)*6", True),
        ("4*6*(3-2)", "6/(3-2)*4", True),
        ("(13+12-1)*1", "13*1+12-1", True),
        ("(1+2+3)*4", "1*2*3*4", False),
        ("(2+2)*(3+3)", "2*2*(3+3)", False),
    ],
)
def test_which_answers_are_the_same_solution(one, other, is_same):
    assert (signature(tree_of(one)) == signature(tree_of(other))) == is_same


def test_an_unsolvable_hand():
    done = run("game24 solve 1 1 1 1")
    assert (done.stdout, done.returncode) == ("No solution.\n", 1)
    assert easiest_solution(lay_out([1, 1, 1, 1])) is None


def test_difficulty_rises_from_plain_hands_to_fractions():
    ratings = [difficulty(hand) for hand in [(1, 1, 4, 6), (2, 3, 7, 9), (3, 3, 8, 8)]]
    assert ratings == sorted(ratings)


@pytest.mark.parametrize(
    ("level", "low", "high"), [("easy", 0, 7.3), ("medium", 7.3, 10.1), ("hard", 10.1, 999)]
)
def test_a_level_has_hands_enough_and_none_repeats(level, low, high):
    assert sum(may_deal(hand, game24.Rules(level=level)) for hand in HANDS) > 440
    game = dealt(game24, 5, level=level, rounds=150)
    while game.result is None:
        assert low <= difficulty(game.round.puzzle) < high
        game.play("solve")
    assert len({played.puzzle for played in game.rounds}) == 150


def test_only_any_deals_unsolvable_hands():
    def solvable(any_hand):
        game = dealt(game24, 1, any_hand=any_hand, rounds=100)
        while game.result is None:
            game.play("solve")
        return {played.is_solvable for played in game.rounds}

    assert (solvable(False), solvable(True)) == ({True}, {True, False})
