"""The review of a game of 24."""

from collections.abc import Iterator, Sequence

from cardkit.play.text import counted
from cardkit.play.wrapping import packed
from game24.events import Word
from game24.game import Game24
from game24.render import numbers
from game24.round import Answer, Round
from game24.rules import TARGET, Entry, Rules, Table, after, next_letter, show_values
from game24.solving.difficulty import easiest_solution
from game24.solving.distinct import distinct_solutions, signature
from game24.solving.solver import Expression, Operand, entries

HEIGHT = 21  # The rounds get this many lines.


def review_lines(game: Game24) -> Iterator[str]:
    """The decided rounds, on one screen. Those with wrong tries are the last to be shortened."""
    decided = [(number, played) for number, played in enumerate(game.rounds, 1) if played.result]
    if not decided:
        yield "No round is decided yet, so there is nothing to review."
    latest = dict(decided[-HEIGHT:])
    told = {number: _in_full(number, played, game.rules) for number, played in latest.items()}
    for number in sorted(latest, key=lambda number: latest[number].misses > 0):
        if sum(map(len, told.values())) > HEIGHT:
            told[number] = _in_brief(number, latest[number], game.rules)
    while len(told) > 1 and sum(map(len, told.values())) > HEIGHT:
        del told[min(told)]
    if len(told) < len(decided):
        yield f"The last {len(told)} of {len(decided)} rounds:"
    for lines in told.values():
        yield from lines


def _in_full(number: int, played: Round, rules: Rules) -> list[str]:
    """A round with each try, the lesson of a wrong one, and the solutions that no one found."""
    lines = [_heading(number, played, rules)]
    for each in played.answers:
        lines.append(f"  {_tell_try(each, played, rules)}")
        is_wrong = played.result != "won" or each is not played.answers[-1]
        if is_wrong and played.is_solvable and not isinstance(each.said, Word):
            lines.append(f"    {_lesson(each.said, played.dealt)}")
    # Only a long name can make one of these lines too wide.
    fitted = [part for line in lines for part in packed(line.split(" "), " ", indent="    ")]
    return fitted + packed(_not_found(played), ";  ", indent="    ")


def _in_brief(number: int, played: Round, rules: Rules) -> list[str]:
    """A round with each try, and with one solution if no one found any."""
    sentences = [_heading(number, played, rules)]
    sentences += [_tell_try(each, played, rules) for each in played.answers]
    if played.result != "won":
        solution = easiest_solution(played.dealt)
        sentences.append(f"Solution: {solution}" if solution else "No solution.")
    return packed(sentences, " ", indent="  ")


def _heading(number: int, played: Round, rules: Rules) -> str:
    winner = played.caller if played.result == "won" else None
    parts = [str(played.result) if winner is None else f"won by {rules.players[winner]}"]
    if played.hints:
        parts.append(counted(len(played.hints), "hint"))
    if played.clock and played.result != "too slow":  # A game stored in format 1 has no times.
        parts.append(f"{played.seconds:.1f} s")
    return f"Round {number}: {numbers(played.hand)}, {', '.join(parts)}."


def _tell_try(answer: Answer, played: Round, rules: Rules) -> str:
    who = "You" if answer.caller is None else rules.players[answer.caller]
    if answer.said is Word.PASS:
        return f"{who} passed."
    if isinstance(answer.said, Word):
        return f"{who} {'wrongly' if played.is_solvable else 'rightly'} said impossible."
    made = _as_expression(answer.said, played.dealt)
    return f"{who} {'found' if made.value == TARGET else 'tried'} {made} = {made.value}."


def _lesson(wrong: Sequence[Entry], dealt: Table) -> str:
    """How much of a wrong try was good, and the solution that goes on from there."""
    first = show_values(wrong[0], dealt)
    after_one = after(wrong[0], dealt)
    for kept, table, praise in [
        (wrong[:2], after(wrong[1], after_one), "Only the last entry had to change"),
        (wrong[:1], after_one, f"{first} was a good start"),
    ]:
        if rest := easiest_solution(table):
            return f"{praise}: {_as_expression([*kept, *entries(rest, table)], dealt)} = {TARGET}."
    return f"The first entry, {first}, cannot lead to {TARGET}."


def _not_found(played: Round) -> list[str]:
    """The solutions that no one found, easiest first, with a heading before the first."""
    solutions, heading = distinct_solutions(played.puzzle), "Solution"
    if not solutions:
        return ["  These cards cannot make 24."]
    if played.result == "won":
        found = signature(_as_expression(played.entries, played.dealt))
        solutions, heading = [s for s in solutions if signature(s) != found], "Other solution"
    if not solutions:
        return ["  That is the only solution."]
    first, *others = map(str, solutions)
    return [f"  {heading}{'s' if others else ''}: {first}", *others]


def _as_expression(played: Sequence[Entry], table: Table) -> Expression:
    """The expression that the entries of a whole try make, right or wrong."""
    operands: dict[str, Operand] = dict(table)
    for entry in played:
        letter, table = next_letter(table), after(entry, table)
        left, right = operands[entry.left], operands[entry.right]
        operands[letter] = made = Expression(left, entry.operator, right, table[letter])
    return made
