"""The solver's help to a player, as entries."""

from collections.abc import Sequence

from game24.events import Word
from game24.rules import CARD_LETTERS, Entry, Table, after, next_letter
from game24.solving.difficulty import easiest_first
from game24.solving.distinct import distinct_solutions, signature
from game24.solving.solver import Step, Values, Way, solutions, steps, value_of


def easiest_solution(table: Table) -> Step | None:
    return next(iter(easiest_first(solutions(table.values()))), None)


def best_move(table: Table) -> Entry | Word | None:
    """The first entry of the easiest way to 24; or, for four cards with no way, that claim."""
    if solution := easiest_solution(table):
        return entries(solution, table)[0]
    return Word.IMPOSSIBLE if len(table) == len(CARD_LETTERS) else None


def entries(solution: Step, table: Table) -> list[Entry]:
    """The entries that play a solution."""
    played = []
    for step in steps(solution):
        left = next(x for x, value in table.items() if value == value_of(step.left))
        right = next(x for x, value in table.items() if value == value_of(step.right) and x != left)
        if step.operator in "+*":
            left, right = sorted((left, right))
        played.append(Entry(left, step.operator, right))
        table = after(played[-1], table)
    return played


def as_solution(played: Sequence[Entry] | None, table: Table) -> Step | None:
    """What the entries of a whole try work out, right or wrong; or None if there are none."""
    ways: dict[str, Way] = dict(table)
    step = None
    for entry in played or ():
        letter, table = next_letter(table), after(entry, table)
        step = ways[letter] = Step(
            ways[entry.left], entry.operator, ways[entry.right], table[letter]
        )
    return step


def not_found(hand: Values, found: Step | None) -> list[Step]:
    """The distinct solutions besides the one that a player found, easiest first."""
    own = found and signature(found)
    return [solution for solution in distinct_solutions(hand) if signature(solution) != own]
