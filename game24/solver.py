"""Every way to make 24. The one solver, for dealing, hints, claims and `game24 solve`."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game24.rules import TARGET

# Whole values are kept as ints, which are some thirty times faster than Fractions.
Value = int | Fraction
Values = tuple[Value, ...]


class Step(NamedTuple):
    """Two ways joined by an operator."""

    left: "Way"
    operator: str
    right: "Way"
    value: Value


Way = Value | Step  # A value as it lies, or how it is made.


def value_of(way: Way) -> Value:
    return way.value if isinstance(way, Step) else way


def solutions(values: Iterable[Value]) -> Iterator[Step]:
    """Each way to make 24 from all of two to four values, with one order of each + and *.

    >>> [write(way) for way in solutions([3, 3, 8, 8])]
    ['8 / (3 - 8 / 3)']
    """
    for few, many in _splits(tuple(sorted(map(_simplest, values)))):
        partners = _makeable(many)
        for known, known_ways in _makeable(few).items():
            for operator, is_left, partner in _partners_for_target(known):
                for one in partners.get(partner, ()):
                    for other in known_ways:
                        left, right = (other, one) if is_left else (one, other)
                        yield Step(left, operator, right, TARGET)


def is_solvable(values: Iterable[Value]) -> bool:
    return next(solutions(values), None) is not None


@lru_cache(maxsize=2048)
def _makeable(values: Values) -> dict[Value, list[Way]]:
    """Everything that can be made from all of up to three values, with the ways to make it."""
    if len(values) == 1:
        return {values[0]: [values[0]]}
    made: dict[Value, list[Way]] = {}
    for few, many in _splits(values):
        for a, a_ways in _makeable(few).items():
            for b, b_ways in _makeable(many).items():
                for operator, is_left, value in _results(a, b):
                    made.setdefault(value, []).extend(
                        Step(x, operator, y, value) if is_left else Step(y, operator, x, value)
                        for x in a_ways
                        for y in b_ways
                    )
    return made


def _splits(values: Values) -> list[tuple[Values, Values]]:
    """The different ways to part sorted values in two, the smaller part first."""
    splits: dict[tuple[Values, Values], None] = {}
    for count in range(1, len(values) // 2 + 1):
        for few in combinations(values, count):
            many = list(values)
            for value in few:
                many.remove(value)
            if (tuple(many), few) not in splits:
                splits[few, tuple(many)] = None
    return list(splits)


def _results(a: Value, b: Value) -> Iterator[tuple[str, bool, Value]]:
    """What `a` makes with `b`: the operator, whether `a` is on its left, and the result."""
    yield "+", False, _simplest(a + b)
    yield "*", False, _simplest(a * b)
    yield "-", True, _simplest(a - b)
    if a != b:
        yield "-", False, _simplest(b - a)
    if b:
        yield "/", True, _quotient(a, b)
    if a and a != b:
        yield "/", False, _quotient(b, a)


def _partners_for_target(a: Value) -> Iterator[tuple[str, bool, Value]]:
    """What `a` needs to make 24: the operator, whether `a` is on its left, and the partner."""
    yield "+", False, TARGET - a
    yield "-", True, a - TARGET
    yield "-", False, a + TARGET
    if a:
        yield "*", False, _quotient(TARGET, a)
        yield "/", True, _quotient(a, TARGET)
        yield "/", False, a * TARGET


def _quotient(a: Value, b: Value) -> Value:
    return a // b if a % b == 0 else Fraction(a, b)


def _simplest(value: Value) -> Value:
    return value.numerator if value.denominator == 1 else value


def size(value: Value) -> Value:
    return -value if value < 0 else value


def steps(way: Way) -> Iterator[Step]:
    """The steps in a way, in an order in which they can be played."""
    if isinstance(way, Step):
        yield from steps(way.left)
        yield from steps(way.right)
        yield way


def write(way: Way) -> str:
    """A way as it is written by hand, with no needless brackets."""
    if not isinstance(way, Step):
        return str(way)
    left_looser = "+-" if way.operator in "*/" else ""
    right_looser = {"+": "", "-": "+-", "*": "+-", "/": "+-*/"}[way.operator]
    return f"{_operand(way.left, left_looser)} {way.operator} {_operand(way.right, right_looser)}"


def _operand(way: Way, bracketed: str) -> str:
    return f"({write(way)})" if isinstance(way, Step) and way.operator in bracketed else write(way)
