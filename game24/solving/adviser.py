"""Turns the solver's expressions into a player's entries, and entries into expressions."""

from collections.abc import Sequence

from game24.events import Word
from game24.rules import CARD_LETTERS, Entry, Table, after, next_letter
from game24.solving.difficulty import easiest_first
from game24.solving.distinct import distinct_solutions, signature
from game24.solving.solver import Expression, Numbers, Operand, solutions, subexpressions, value_of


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


def as_solution(played: Sequence[Entry] | None, table: Table) -> Expression | None:
    """What the entries of a whole try work out, right or wrong; or None if there are none."""
    ways: dict[str, Operand] = dict(table)
    expression = None
    for entry in played or ():
        letter, table = next_letter(table), after(entry, table)
        expression = ways[letter] = Expression(
            ways[entry.left], entry.operator, ways[entry.right], table[letter]
        )
    return expression


def not_found(puzzle: Numbers, found: Expression | None) -> list[Expression]:
    """The distinct solutions besides the one that a player found, easiest first."""
    own = found and signature(found)
    return [solution for solution in distinct_solutions(puzzle) if signature(solution) != own]
