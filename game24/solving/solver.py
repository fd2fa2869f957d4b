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

    def __str__(self) -> str:
        return write(self)


Way = Value | Step  # A value as it lies, or how it is made.


def value_of(way: Way) -> Value:
    return way.value if isinstance(way, Step) else way


def solutions(values: Iterable[Value]) -> Iterator[Step]:
    """Each way to make 24 from all of two to four values, with one order of each + and *.

    >>> [str(way) for way in solutions([3, 3, 8, 8])]
    ['8 / (3 - 8 / 3)']
    """
    return _ways(tuple(sorted(map(_simplest, values))), TARGET)


def is_solvable(values: Iterable[Value]) -> bool:
    return next(solutions(values), None) is not None


def _ways(values: Values, target: Value) -> Iterator[Step]:
    """Work back from the target: given one or two of the values, what must the rest make?"""
    for few, many in _splits(values):
        made = _made_from(many) if len(many) <= 2 else None
        for known, known_ways in _made_from(few).items():
            for operator, is_left, partner in _partners(known, target):
                for one in _all_ways(many, partner) if made is None else made.get(partner, ()):
                    for other in known_ways:
                        left, right = (other, one) if is_left else (one, other)
                        yield Step(left, operator, right, target)


@lru_cache(maxsize=8192)
def _all_ways(values: Values, target: Value) -> list[Step]:
    return list(_ways(values, target))


@lru_cache(maxsize=2048)
def _made_from(values: Values) -> dict[Value, list[Way]]:
    """Everything that one or two values make, with the ways to make it."""
    if len(values) == 1:
        return {values[0]: [values[0]]}
    a, b = values
    results = [Step(b, "+", a, _simplest(a + b)), Step(b, "*", a, _simplest(a * b))]
    for x, y in dict.fromkeys([(a, b), (b, a)]):
        results.append(Step(x, "-", y, _simplest(x - y)))
        if y:
            results.append(Step(x, "/", y, _quotient(x, y)))
    made: dict[Value, list[Way]] = {}
    for step in results:
        made.setdefault(step.value, []).append(step)
    return made


@lru_cache(maxsize=2048)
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


@lru_cache(maxsize=8192)
def _partners(a: Value, target: Value) -> list[tuple[str, bool, Value]]:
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


def _quotient(a: Value, b: Value) -> Value:
    return a // b if a % b == 0 else Fraction(a, b)


def _simplest(value: Value) -> Value:
    return value.numerator if value.denominator == 1 else value


def size(value: Value) -> Value:
    """`abs`, which mypy cannot type for a union."""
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
