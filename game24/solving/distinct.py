"""Tells which solutions are really the same, by bringing each to a canonical form.

Order, grouping and paired changes of sign do not count. Nor does the way in which a solution uses
up cards that change nothing: `* x / x`, `+ x - x`, `* 1`, `/ 1`, `+ 0` and `- 0` are left out.
"""

from collections.abc import Iterable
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
    # Each term has a count, which is negative if the term is subtracted or is a divisor.
    terms: tuple[tuple["Form", int], ...] = ()


def distinct_solutions(puzzle: Iterable[Number]) -> list[Expression]:
    """The easiest of each set of solutions that are the same, easiest first."""
    easiest: dict[Form, Expression] = {}
    for solution in easiest_first(solutions(puzzle)):
        easiest.setdefault(signature(solution), solution)
    return list(easiest.values())


def signature(operand: Operand) -> Form:
    """A form that is equal for two solutions of a hand just when they are the same one."""
    if not isinstance(operand, Expression):
        return Form(CARD, operand)
    shape = SHAPES[operand.operator]
    counts, identity = _counted_terms(operand).items(), IDENTITIES[shape]
    terms = [(term, count) for term, count in counts if count and term.magnitude != identity]
    match terms:
        case []:  # Nothing is left of `5 / 5` or `1 * 1`, which are as good as an ace.
            return Form(CARD, identity)
        case [(term, 1)]:
            return term
    return Form(shape, magnitude(operand), tuple(sorted(terms)))


def _counted_terms(expression: Expression) -> dict[Form, int]:
    """The terms with brackets opened, as `a - (b - c)` is `a - b + c`. A pair cancels to 0."""
    left, operator, right, value = expression
    counts: dict[Form, int] = {}
    for operand, sign in (left, 1), (right, -1 if operator in "-/" else 1):
        # Forms have no sign, so a term whose sign is not that of the sum changes sides.
        if SHAPES[operator] == SUM and (value_of(operand) < 0) != (value < 0):
            sign = -sign
        form = signature(operand)
        for term, count in form.terms if form.shape == SHAPES[operator] else [(form, 1)]:
            counts[term] = counts.get(term, 0) + sign * count
    return counts
