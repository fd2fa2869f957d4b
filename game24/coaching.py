"""The review of a game of 24."""

from collections.abc import Iterator, Sequence

from cardkit.play.words import counted, packed
from game24.game import Game24
from game24.render import numbers, scorer
from game24.round import Round
from game24.rules import Rules
from game24.solving.adviser import as_solution, not_found

HEIGHT = 21  # Lines for the rounds.


def review_lines(game: Game24) -> Iterator[str]:
    """Only rounds that are decided, and the latest of them if there are too many for a screen."""
    decided = [(number, played) for number, played in enumerate(game.rounds, 1) if played.result]
    if not decided:
        yield "No round is decided yet, so there is nothing to review."
    elif len(decided) > HEIGHT:
        yield f"The last {HEIGHT} of {len(decided)} rounds:"
    shown = decided[-HEIGHT:]
    for number, played in shown:
        yield from _round(number, played, game.rules, HEIGHT // len(shown))


def _round(number: int, played: Round, rules: Rules, room: int) -> Iterator[str]:
    found = played.answer if played.result == "won" else None
    missed = list(map(str, not_found(played.values, as_solution(found, played.dealt))))
    time = f", {played.seconds:.1f} s" if played.clock else ""  # Format 1 had no clock.
    outcome = (
        f"won by {scorer(played, rules)}" if rules.players and found is not None else played.result
    )
    heading = f"Round {number}: {numbers(played.hand)}, {outcome}{time}."
    if room == 1:
        yield packed([heading, _answer(played) or next(iter(missed), "impossible")], " ")[0]
        return
    answer = _answer(played)
    lines = packed(
        [heading, f"{'Answer' if rules.players else 'Your answer'}: {answer}"]
        if answer
        else [heading],
        " ",
        indent="  ",
    )
    yield from lines
    yield from _missed(missed, bool(found), room - len(lines))


def _answer(played: Round) -> str:
    if solution := as_solution(played.answer, played.dealt):
        return f"{solution} = {solution.value}"
    return "" if played.answer is None else "impossible"


def _missed(missed: Sequence[str], has_found_one: bool, room: int) -> list[str]:
    """As many as there is room for, easiest first."""
    if not missed:
        return ["  That is the only solution." if has_found_one else "  There is no solution."][
            :room
        ]
    for count in range(len(missed), 0, -1):
        others = [f"and {counted(len(missed) - count, 'other')}"] * (count < len(missed))
        first, *rest = missed[:count]
        lines = packed([f"  Not found: {first}", *rest, *others], "   ", indent="    ")
        if len(lines) <= room:
            return lines
    return []
