"""Puzzles to print and hand out, for `game24 sheet`."""

from collections.abc import Iterator
from random import Random

from cardkit import shuffled
from game24.dealer import every_puzzle, first_allowed
from game24.rules import Rules, lay_out
from game24.solving.adviser import easiest_solution
from game24.solving.solver import Number


def puzzles(count: int, seed: int, rules: Rules) -> list[list[Number]]:
    """Different hands that can be solved, each with its numbers in an order that tells nothing."""
    rng = Random(seed)
    chosen = first_allowed(count, shuffled(every_puzzle(rules), rng), rules)
    return [shuffled(hand, rng) for hand in chosen]


def sheet_lines(chosen: list[list[Number]]) -> Iterator[str]:
    """The puzzles with room to write, and on a new page the easiest solution of each."""
    width = max(len(str(len(chosen))), 2)
    yield "Make 24 with + - * / and brackets, using each number once."
    for number, puzzle in enumerate(chosen, 1):
        yield f"\n{number:>{width}}." + "".join(f"{value:>4}" for value in puzzle)
    yield "\fAnswers"
    for number, puzzle in enumerate(chosen, 1):
        yield f"{number:>{width}}.  {easiest_solution(lay_out(puzzle))}"
