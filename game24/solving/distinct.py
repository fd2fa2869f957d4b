"""When two solutions are the same one in different clothes.

They are if they differ only in order, grouping or paired changes of sign, or in how they use up
cards that change nothing: `* 1` or `/ 1`, `+ 0` or `- 0`, `* x / x` or `+ x - x`, wherever put.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game24.solving.difficulty import easiest_first
from game24.solving.solver import Step, Value, Values, Way, size, solutions, value_of

NEUTRAL = {"+": 0, "*": 1}


class Form(NamedTuple):
    """A card, a sum or a product, with its sign dropped and its terms in a standard order."""

    kind: str  # "card", "+" or "*".
    size: Value
    direct: tuple["Form", ...] = ()  # The terms added, or the factors.
    inverse: tuple["Form", ...] = ()  # The terms subtracted, or the divisors.


def distinct_solutions(hand: Values) -> list[Step]:
    """The easiest of each kind of solution, easiest first."""
    kinds: dict[Hashable, Step] = {}
    for solution in easiest_first(solutions(hand)):
        kinds.setdefault(signature(solution), solution)
    return list(kinds.values())


def signature(solution: Step) -> Hashable:
    """A value that is equal for two solutions just when they are the same one."""
    idle: list[Form] = []
    return _form(solution, idle), tuple(sorted(idle))


def _form(way: Way, idle: list[Form]) -> Form:
    """The standard form. Parts that merely come to 0 or 1 are moved out of it, into `idle`."""
    if not isinstance(way, Step):
        return Form("card", way)
    kind = "+" if way.operator in "+-" else "*"
    direct: list[Form] = []
    inverse: list[Form] = []
    for operand, is_inverse in ((way.left, False), (way.right, way.operator in "-/")):
        changes_sign = kind == "+" and (value_of(operand) < 0) != (way.value < 0)
        same, other = (inverse, direct) if is_inverse != changes_sign else (direct, inverse)
        form = _form(operand, idle)
        same += form.direct if form.kind == kind else [form]
        other += form.inverse if form.kind == kind else []
    for form in direct.copy():
        if form in inverse and len(direct + inverse) > 2:
            direct.remove(form)
            inverse.remove(form)
    for terms in (inverse, direct):
        for form in terms.copy():
            if form.size == NEUTRAL[kind] and len(direct + inverse) > 1:
                terms.remove(form)
                idle += [form] if form.direct != form.inverse else []
    if len(direct) == 1 and not inverse:
        return direct[0]
    return Form(kind, size(way.value), tuple(sorted(direct)), tuple(sorted(inverse)))
