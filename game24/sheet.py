"""Puzzles to print and hand out, for `game24 sheet`."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from sys import maxsize

from cardkit import shuffled
from game24.dealer import every_puzzle, may_deal, too_few
from game24.rules import Rules, lay_out
from game24.solving.adviser import easiest_solution

Puzzle = list[int]


def puzzles(count: int, seed: int, rules: Rules) -> list[Puzzle]:
    """Different hands that can be solved, each with its numbers in an order that tells nothing."""
    rng = Random(seed)
    suitable = (hand for hand in shuffled(every_puzzle(rules), rng) if may_deal(hand, rules))
    chosen = list(islice(suitable, min(count, maxsize)))
    if len(chosen) < count:
        raise too_few(len(chosen))
    return [shuffled(hand, rng) for hand in chosen]


def sheet_lines(chosen: list[Puzzle]) -> Iterator[str]:
    """The puzzles with room to write, and on a new page the easiest solution of each."""
    width = max(len(str(len(chosen))), 2)
    yield "Make 24 with + - * / and brackets, using each number once."
    for number, puzzle in enumerate(chosen, 1):
        yield f"\n{number:>{width}}." + "".join(f"{value:>4}" for value in puzzle)
    yield "\fAnswers"
    for number, puzzle in enumerate(chosen, 1):
        yield f"{number:>{width}}.  {easiest_solution(lay_out(puzzle))}"
