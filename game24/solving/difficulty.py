"""How hard people find a hand: the more ways it has, and the plainer they are, the easier."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import exp, inf, log2

from game24.rules import TARGET
from game24.solving.solver import Step, Values, size, solutions, steps, value_of

# How much each feature of a step hides a solution, and the scale that turns a hand's total into
# seconds. They are fitted to people's solving times by tests/bench/difficulty.py.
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

# These part the hands in thirds.
LEVEL_SECONDS = {"easy": (0, 7.3), "medium": (7.3, 10.1), "hard": (10.1, inf)}


def features(step: Step, is_last: bool) -> Iterator[tuple[str, float]]:
    """The features that a step has, each with its amount."""
    a, b = size(value_of(step.left)), size(value_of(step.right))
    operator, value = step.operator, step.value
    results_joined = isinstance(step.left, Step) and isinstance(step.right, Step)
    if results_joined:
        yield "joins two results", 1
    if operator in "+-" and 1 in (a, b):
        yield "adds or takes 1", 1
    if not is_last:
        yield "makes a fraction", value.denominator > 1
        yield "makes no factor of 24", value > 0 and TARGET % value != 0
        yield "makes 14 to 23", 13 < value < TARGET
    if 0 in (a, b) if operator in "+-" else b == 1 or (a == 1 and operator == "*"):
        yield "changes nothing", 1
        return
    if a != b:
        yield "operand bits", log2(1 + min(a, b))
    yield "product", operator == "*"
    yield "quotient", operator == "/" and a != b
    if value == TARGET:
        yield "ends by multiplying by a card", operator == "*" and not results_joined
        yield "ends by subtracting", operator == "-"


def features_of(solution: Step) -> Iterator[tuple[str, float]]:
    for step in steps(solution):
        yield from features(step, is_last=step is solution)


def cost(solution: Step) -> float:
    return sum(COSTS[name] * amount for name, amount in features_of(solution))


def goes_negative(solution: Step) -> bool:
    """People do not play these: from four cards, each has a twin that stays positive."""
    return any(step.value < 0 for step in steps(solution))


def easiest_first(ways: Iterable[Step]) -> list[Step]:
    """Those that stay positive, if there are any, in order of cost."""
    ways = list(ways)
    positive = [way for way in ways if not goes_negative(way)]
    # Rounded, so that the last bit of a machine's logarithm cannot break a tie.
    return sorted(positive or ways, key=lambda way: round(cost(way), 6))


@lru_cache(maxsize=2048)
def difficulty(hand: Values) -> float | None:
    """About the seconds that a practised player takes, or None if the hand cannot be solved.

    >>> difficulty((1, 1, 4, 6)) < 5 < 15 < difficulty((3, 3, 8, 8))
    True
    """
    ease = sum(exp(-cost(way)) for way in solutions(hand) if not goes_negative(way))
    return round(SECONDS / ease**POWER, 2) if ease else None


def is_of_level(hand: Values, level: str) -> bool:
    low, high = LEVEL_SECONDS[level]
    seconds = difficulty(hand)
    return seconds is not None and low <= seconds < high
