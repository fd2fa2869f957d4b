"""Puzzles to print and hand out, for `game24 sheet`."""

from random import Random

from cardkit import shuffled
from game24.dealer import every_puzzle, first_allowed
from game24.rules import Rules, lay_out
from game24.solving.difficulty import easiest_solution
from game24.solving.solver import solutions, subexpressions

FRACTION_MARK = "(F)"
HEADING = f"""\
Name: ______________________________

Make 24 with + - * / and brackets, using each number once.
{FRACTION_MARK} marks a puzzle that needs a fraction on the way."""


def sheet_text(count: int, seed: int, rules: Rules) -> str:
    """Different puzzles with room to write, and on a new page the easiest solution of each."""
    rng = Random(seed)
    chosen = first_allowed(count, shuffled(every_puzzle(rules), rng), rules)
    settings = f"Level: {rules.level or 'any'}   Highest card: {rules.highest}   Seed: {seed}"
    questions, answers = [HEADING, settings], [f"\fAnswers   {settings}"]
    for number, puzzle in enumerate(chosen, 1):
        label = f"{number}.".rjust(max(len(str(count)), 2) + 1)
        values = shuffled(puzzle, rng)  # Their order must tell nothing.
        ways = map(subexpressions, solutions(puzzle))
        needs_fraction = all(any(part.value.denominator > 1 for part in way) for way in ways)
        mark = f"   {FRACTION_MARK}" if needs_fraction else ""
        questions += ["", label + "".join(f"{value:>4}" for value in values) + mark]
        answers.append(f"{label}  {easiest_solution(lay_out(values))}")
    return "\n".join(questions + answers)
