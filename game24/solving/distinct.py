"""When two solutions are the same one in different clothes.

Each is brought to a standard form, a step at a time, and the forms are compared. Three rules
make the form, and each has its function:

- `_joined`: order, grouping and paired changes of sign do not count.
- `_cancel_pairs`: `* x / x` and `+ x - x` do not count, wherever they are put.
- `_remove_idle`: nor does it count where a `* 1`, `/ 1`, `+ 0` or `- 0` is put.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game24.solving.difficulty import easiest_first
from game24.solving.solver import Step, Value, Values, Way, size, solutions, value_of

CARD, SUM, PRODUCT = "card", "sum", "product"
KINDS = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT}
CHANGES_NOTHING = {SUM: 0, PRODUCT: 1}


class Form(NamedTuple):
    """A card, a sum or a product, with its sign dropped: `3 - 8` has the form of `8 - 3`."""

    kind: str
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
    """A value that is equal for two solutions of a hand just when they are the same one."""
    form, idle = _standard(solution)
    return form, tuple(sorted(idle))


def _standard(way: Way) -> tuple[Form, list[Form]]:
    """A way's form, and its idle parts: those that only come to 0 or 1, and so were left out."""
    if not isinstance(way, Step):
        return Form(CARD, way), []
    kind = KINDS[way.operator]
    left, idle_on_left = _standard(way.left)
    right, idle_on_right = _standard(way.right)
    direct, inverse = _joined(way, left, right)
    _cancel_pairs(direct, inverse)
    idle = idle_on_left + idle_on_right + _remove_idle(direct, inverse, CHANGES_NOTHING[kind])
    if len(direct) == 1 and not inverse:
        return direct[0], idle
    return Form(kind, size(way.value), tuple(sorted(direct)), tuple(sorted(inverse))), idle


def _joined(step: Step, left: Form, right: Form) -> tuple[list[Form], list[Form]]:
    """A step's direct and inverse terms, with brackets opened: `a - (b - c)` is `a + c - b`."""
    kind = KINDS[step.operator]
    is_left_inverse, is_right_inverse = False, step.operator in "-/"
    if kind == SUM:
        # Forms have no sign, so a term whose sign is not that of the sum changes sides.
        is_left_inverse ^= (value_of(step.left) < 0) != (step.value < 0)
        is_right_inverse ^= (value_of(step.right) < 0) != (step.value < 0)
    direct: list[Form] = []
    inverse: list[Form] = []
    for form, is_inverse in ((left, is_left_inverse), (right, is_right_inverse)):
        own_side, other_side = (inverse, direct) if is_inverse else (direct, inverse)
        if form.kind == kind:
            own_side += form.direct
            other_side += form.inverse
        else:
            own_side.append(form)
    return direct, inverse


def _cancel_pairs(direct: list[Form], inverse: list[Form]) -> None:
    """Strike out a term that is on both sides, unless the pair is all that there is."""
    for form in direct.copy():
        if form in inverse and len(direct) + len(inverse) > 2:
            direct.remove(form)
            inverse.remove(form)


def _remove_idle(direct: list[Form], inverse: list[Form], idle_size: int) -> list[Form]:
    """Take out the terms that change nothing, but leave one term. Return those that count.

    Making 1 as `3 - 2` is part of a solution, wherever the 1 then goes. A lone card, `x / x`
    and `x - x` are not: they are merely the cards that the rest did not need.
    """
    idle = []
    for side in (inverse, direct):
        for form in side.copy():
            if form.size == idle_size and len(direct) + len(inverse) > 1:
                side.remove(form)
                is_card_or_pair = form.direct == form.inverse
                if not is_card_or_pair:
                    idle.append(form)
    return idle
