"""The solver's help to a player, as entries."""

from game24.rules import Entry, Table, after
from game24.solving.difficulty import easiest_first
from game24.solving.solver import Step, solutions, steps, value_of


def easiest_solution(table: Table) -> Step | None:
    return next(iter(easiest_first(solutions(table.values()))), None)


def best_entry(table: Table) -> Entry | None:
    """The first entry of the easiest way to 24 from here, if there is one."""
    solution = easiest_solution(table)
    return entries(solution, table)[0] if solution else None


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
