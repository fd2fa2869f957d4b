"""The values on the table, and the entries that combine them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from cardkit import Card, Illegal

TARGET = 24
CARD_LETTERS = "ABCD"
LETTERS = CARD_LETTERS + "EF"
RESULT = "Result"  # What the third entry makes, as the first two make E and F.

Hand = tuple[Card, ...]
Table = dict[str, Fraction]  # The values still to be used, by letter. Never changed once made.


class Entry(NamedTuple):
    """Two letters and an operator.

    >>> str(Entry("B", "+", "C"))
    'B + C'
    """

    left: str
    operator: str
    right: str

    def __str__(self) -> str:
        return " ".join(self)


def lay_out(values: Iterable[int]) -> Table:
    return dict(zip(CARD_LETTERS, map(Fraction, values), strict=True))


def add(table: Table, left: str, right: str) -> Fraction:
    return table[left] + table[right]


def subtract(table: Table, left: str, right: str) -> Fraction:
    return table[left] - table[right]


def multiply(table: Table, left: str, right: str) -> Fraction:
    return table[left] * table[right]


def divide(table: Table, left: str, right: str) -> Fraction:
    if not table[right]:
        raise Illegal("you cannot divide by zero")
    return table[left] / table[right]


OPERATIONS: dict[str, Callable[[Table, str, str], Fraction]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
}


def next_letter(table: Table) -> str:
    """The name of what the next entry will make."""
    return {4: "E", 3: "F", 2: RESULT}[len(table)]


def why_not_use(letter: str, table: Table) -> str | None:
    if letter in table:
        return None
    cause = "is already used" if letter < next_letter(table) else "has not been made yet"
    return f"{letter} {cause}; the letters are {', '.join(table)}"


def after(entry: Entry, table: Table) -> Table:
    """The table that an entry leads to. Raises `Illegal` if the rules forbid it.

    >>> after(Entry("A", "/", "C"), lay_out([8, 8, 3, 3]))["E"]
    Fraction(8, 3)
    """
    left, operator, right = entry
    if reason := why_not_use(left, table) or why_not_use(right, table):
        raise Illegal(reason)
    if left == right:
        raise Illegal(f"{left} is used twice; an entry takes two different letters")
    kept = {letter: value for letter, value in table.items() if letter not in (left, right)}
    return kept | {next_letter(table): OPERATIONS[operator](table, left, right)}
