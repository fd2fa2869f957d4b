"""Rates how hard people find a hand. The more solutions, and the plainer, the easier it is."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import exp, inf, log2

from game24.rules import TARGET, Table
from game24.solving.solver import Expression, Numbers, magnitude, solutions, subexpressions

# A cost says how much one feature of an operation hides a solution. SECONDS and POWER turn a hand's
# total into a time. tests/bench/difficulty.py fits them all to people's solving times.
COSTS = {
    "operand bits": 0.38,
    "product": 0.99,
    "quotient": 1.82,
    "changes nothing": -0.29,
    "adds or takes 1": -1.20,
    "makes a fraction": 4.60,
    "makes no factor of 24": 3.12,
    "makes 14 to 23": -2.18,
    "ends by multiplying by a card": -0.85,
    "ends by subtracting": -2.81,
    "joins two results": -0.38,
}
SECONDS, POWER = 7.08, 0.156

# These bounds give each level a third of the hands that can be solved.
LEVEL_SECONDS = {"easy": (0, 7.3), "medium": (7.3, 10.1), "hard": (10.1, inf)}


def features(solution: Expression) -> Iterator[tuple[str, float]]:
    """The features of each operation in a solution, with their amounts."""
    for part in subexpressions(solution):
        left, operator, right, value = part
        a, b = magnitude(left), magnitude(right)
        joins_results = isinstance(left, Expression) and isinstance(right, Expression)
        yield "joins two results", joins_results
        yield "adds or takes 1", operator in "+-" and 1 in (a, b)
        if part is not solution:
            yield "makes a fraction", value.denominator > 1
            yield "makes no factor of 24", value > 0 and TARGET % value != 0
            yield "makes 14 to 23", 13 < value < TARGET
        if {"+": 0 in (a, b), "-": 0 in (a, b), "*": 1 in (a, b), "/": b == 1}[operator]:
            yield "changes nothing", 1
            continue
        if a != b:
            yield "operand bits", log2(1 + min(a, b))
        yield "product", operator == "*"
        yield "quotient", operator == "/" and a != b
        if value == TARGET:
            yield "ends by multiplying by a card", operator == "*" and not joins_results
            yield "ends by subtracting", operator == "-"


def cost(solution: Expression) -> float:
    return sum(COSTS[name] * amount for name, amount in features(solution) if amount)


def goes_negative(solution: Expression) -> bool:
    """People avoid such a solution. From four cards, it can always be rearranged not to."""
    return any(part.value < 0 for part in subexpressions(solution))


def easiest_first(ways: Iterable[Expression]) -> list[Expression]:
    """The solutions in order of cost. Those that go negative are left out unless all do."""
    ways = list(ways)
    positive = [way for way in ways if not goes_negative(way)]
    # Costs are rounded, so that the last bit of a machine's logarithm cannot break a tie.
    return sorted(positive or ways, key=lambda way: round(cost(way), 6))


def easiest_solution(table: Table) -> Expression | None:
    return next(iter(easiest_first(solutions(table.values()))), None)


@lru_cache(maxsize=2048)
def difficulty(puzzle: Numbers) -> float | None:
    """About the seconds that a practised player takes, or None if the hand cannot be solved."""
    ease = sum(exp(-cost(way)) for way in solutions(puzzle) if not goes_negative(way))
    return round(SECONDS / ease**POWER, 2) if ease else None
