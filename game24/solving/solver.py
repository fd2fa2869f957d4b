"""Finds every expression that makes 24, by a memoized search backwards from the target.

It splits the values in two. Each result of the smaller part fixes what the other must make.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game24.rules import TARGET, Entry, Table, after

# Whole values are kept as ints, which are some thirty times faster than Fractions.
Number = int | Fraction
Numbers = tuple[Number, ...]


class Expression(NamedTuple):
    """A binary tree of arithmetic. Its `str` has no needless brackets."""

    left: "Operand"
    operator: str
    right: "Operand"
    value: Number

    def __str__(self) -> str:
        left = _written(self.left, "+-" if self.operator in "*/" else "")
        right = _written(self.right, {"+": "", "/": "+-*/"}.get(self.operator, "+-"))
        return f"{left} {self.operator} {right}"


Operand = Number | Expression


def value_of(operand: Operand) -> Number:
    return operand.value if isinstance(operand, Expression) else operand


def solutions(values: Iterable[Number]) -> Iterator[Expression]:
    """Each expression that makes 24 from two to four values, with one order of each + and *."""
    return _ways(tuple(sorted(map(_simplest, values))), TARGET)


def is_solvable(values: Iterable[Number]) -> bool:
    return next(solutions(values), None) is not None


def _ways(values: Numbers, target: Number) -> Iterator[Expression]:
    """Each expression that makes the target from all of these sorted values."""
    for few, many in _splits(values):
        made = _made_from(many) if len(many) <= 2 else None
        for known, known_ways in _made_from(few).items():
            for operator, is_left, partner in _partners(known, target):
                partner_ways = _all_ways(many, partner) if made is None else made.get(partner, ())
                for one in partner_ways:
                    for other in known_ways:
                        left, right = (other, one) if is_left else (one, other)
                        yield Expression(left, operator, right, target)


@lru_cache(maxsize=8192)
def _all_ways(values: Numbers, target: Number) -> list[Expression]:
    return list(_ways(values, target))


@lru_cache(maxsize=2048)
def _made_from(values: Numbers) -> dict[Number, list[Operand]]:
    """Everything that one or two values make, with the ways to make it."""
    if len(values) == 1:
        return {values[0]: [values[0]]}
    a, b = values
    results = [Expression(b, "+", a, _simplest(a + b)), Expression(b, "*", a, _simplest(a * b))]
    for x, y in dict.fromkeys([(a, b), (b, a)]):
        results.append(Expression(x, "-", y, _simplest(x - y)))
        if y:
            results.append(Expression(x, "/", y, _quotient(x, y)))
    made: dict[Number, list[Operand]] = {}
    for expression in results:
        made.setdefault(expression.value, []).append(expression)
    return made


@lru_cache(maxsize=2048)
def _splits(values: Numbers) -> list[tuple[Numbers, Numbers]]:
    """The different ways to split sorted values in two, the smaller part first."""
    parts = [part for size in range(1, len(values)) for part in combinations(values, size)]
    # In this order the last part is what the first leaves over, and so on inwards.
    splits = dict.fromkeys(zip(parts, reversed(parts), strict=True))
    return [(few, many) for few, many in splits if (len(few), few) <= (len(many), many)]


@lru_cache(maxsize=8192)
def _partners(a: Number, target: Number) -> list[tuple[str, bool, Number]]:
    """What `a` needs to make the target: an operator, whether `a` is on its left, and a partner."""
    needs = [("+", False, target - a), ("-", True, a - target)]
    if target != 0:
        needs.append(("-", False, a + target))
    if a:
        needs.append(("*", False, _quotient(target, a)))
        if target != 0:
            needs.append(("/", True, _quotient(a, target)))
        if target != 1:
            needs.append(("/", False, a * target))
    return [(operator, is_left, _simplest(partner)) for operator, is_left, partner in needs]


def _quotient(a: Number, b: Number) -> Number:
    return a // b if a % b == 0 else Fraction(a, b)


def _simplest(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def magnitude(operand: Operand) -> Number:
    value = value_of(operand)
    return -value if value < 0 else value


def subexpressions(operand: Operand) -> Iterator[Expression]:
    """The operations in an expression in post-order, which is an order to play them in."""
    if isinstance(operand, Expression):
        yield from subexpressions(operand.left)
        yield from subexpressions(operand.right)
        yield operand


def entries(solution: Expression, table: Table) -> list[Entry]:
    played = []
    for left, operator, right, _ in subexpressions(solution):
        first = next(letter for letter in table if table[letter] == value_of(left))
        others = (letter for letter in table if letter != first)
        second = next(letter for letter in others if table[letter] == value_of(right))
        if operator in "+*":
            first, second = sorted((first, second))
        played.append(Entry(first, operator, second))
        table = after(played[-1], table)
    return played


def _written(operand: Operand, bracketed_operators: str) -> str:
    needs_brackets = isinstance(operand, Expression) and operand.operator in bracketed_operators
    return f"({operand})" if needs_brackets else str(operand)
