"""Turns the solver's expressions into a player's entries, and entries into expressions."""

from collections.abc import Sequence

from game24.events import Word
from game24.rules import CARD_LETTERS, Entry, Table, after, next_letter
from game24.solving.difficulty import easiest_first
from game24.solving.solver import Expression, Operand, solutions, subexpressions, value_of


def easiest_solution(table: Table) -> Expression | None:
    return next(iter(easiest_first(solutions(table.values()))), None)


def best_move(table: Table) -> Entry | Word | None:
    """The first entry of the easiest solution, or `impossible` if the four cards have none."""
    if solution := easiest_solution(table):
        return entries(solution, table)[0]
    return Word.IMPOSSIBLE if len(table) == len(CARD_LETTERS) else None


def entries(solution: Expression, table: Table) -> list[Entry]:
    """The entries that play a solution."""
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


def as_expression(played: Sequence[Entry], table: Table) -> Expression:
    """The expression that the entries of a whole try make, right or wrong."""
    operands: dict[str, Operand] = dict(table)
    for entry in played:
        letter, table = next_letter(table), after(entry, table)
        made = Expression(
            operands[entry.left], entry.operator, operands[entry.right], table[letter]
        )
        operands[letter] = made
    return made
