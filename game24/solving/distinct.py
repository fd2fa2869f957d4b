"""Tells which solutions are really the same, by bringing each to a canonical form.

Three rules make the form, and each has its function:

- `_joined`: order, grouping and paired changes of sign do not count.
- `_cancel_pairs`: `* x / x` and `+ x - x` do not count, wherever they are put.
- `_remove_identities`: nor does it count where a `* 1`, `/ 1`, `+ 0` or `- 0` is put.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game24.solving.difficulty import easiest_first
from game24.solving.solver import Expression, Number, Operand, magnitude, solutions, value_of

CARD, SUM, PRODUCT = "card", "sum", "product"
SHAPES = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT}
IDENTITIES = {SUM: 0, PRODUCT: 1}


class Form(NamedTuple):
    """A card, a sum or a product, with its sign dropped: `3 - 8` has the form of `8 - 3`."""

    shape: str
    magnitude: Number
    direct: tuple["Form", ...] = ()  # These are the terms added, or the factors.
    inverse: tuple["Form", ...] = ()  # These are the terms subtracted, or the divisors.


def distinct_solutions(puzzle: Iterable[Number]) -> list[Expression]:
    """The easiest of each set of solutions that are the same, easiest first."""
    easiest: dict[Hashable, Expression] = {}
    for solution in easiest_first(solutions(puzzle)):
        easiest.setdefault(signature(solution), solution)
    return list(easiest.values())


def signature(solution: Expression) -> Hashable:
    """A value that is equal for two solutions of a hand just when they are the same one."""
    idle: list[Form] = []
    return _canonical(solution, idle), tuple(sorted(idle))


def _canonical(operand: Operand, idle: list[Form]) -> Form:
    """An operand's form. Parts that only add 0 or multiply by 1 are left out, and put in `idle`."""
    if not isinstance(operand, Expression):
        return Form(CARD, operand)
    shape = SHAPES[operand.operator]
    direct, inverse = _joined(operand, idle)
    _cancel_pairs(direct, inverse)
    idle += _remove_identities(direct, inverse, IDENTITIES[shape])
    if len(direct) == 1 and not inverse:
        return direct[0]
    return Form(shape, magnitude(operand), tuple(sorted(direct)), tuple(sorted(inverse)))


def _joined(expression: Expression, idle: list[Form]) -> tuple[list[Form], list[Form]]:
    """The direct and inverse terms, with brackets opened: `a - (b - c)` is `a + c - b`."""
    left, operator, right, value = expression
    direct: list[Form] = []
    inverse: list[Form] = []
    for operand, is_inverse in (left, False), (right, operator in "-/"):
        # Forms have no sign, so a term whose sign is not that of the sum changes sides.
        if SHAPES[operator] == SUM and (value_of(operand) < 0) != (value < 0):
            is_inverse = not is_inverse
        own_side, other_side = (inverse, direct) if is_inverse else (direct, inverse)
        form = _canonical(operand, idle)
        if form.shape == SHAPES[operator]:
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


def _remove_identities(direct: list[Form], inverse: list[Form], identity: int) -> list[Form]:
    """Take out the terms that change nothing, but leave one term. Return those that count.

    Making 1 as `3 - 2` is part of a solution, wherever the 1 then goes. A lone card, `x / x`
    and `x - x` are not: they are merely the cards that the rest did not need.
    """
    idle = []
    for side in (inverse, direct):
        for form in side.copy():
            if form.magnitude == identity and len(direct) + len(inverse) > 1:
                side.remove(form)
                is_card_or_pair = form.direct == form.inverse
                if not is_card_or_pair:
                    idle.append(form)
    return idle
