"""The review of a game of 24."""

from collections.abc import Iterator, Sequence

from cardkit.play.text import counted
from cardkit.play.wrapping import packed
from game24.game import Game24
from game24.render import numbers, scorer
from game24.round import Round
from game24.rules import RESULT, TARGET, Rules, after, show_values
from game24.solving.adviser import as_solution, easiest_solution, entries, not_found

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


def _round(number: int, played: Round, rules: Rules, room: int) -> list[str]:
    answer, is_won = as_solution(played.answer, played.dealt), played.result == "won"
    missed = list(map(str, not_found(played.puzzle, answer if is_won else None)))
    heading = f"Round {number}: {numbers(played.hand)}, {_outcome(played, rules)}."
    said = f"{answer} = {answer.value}" if answer else "impossible" * (played.answer is not None)
    if room == 1:
        return packed([heading, said or next(iter(missed), "impossible")], " ")[:1]
    whose = "Answer" if rules.players else "Your answer" if is_won else "Your last try"
    lines = packed([heading, *[f"{whose}: {said}"] * bool(said)], " ", indent="  ")
    if missed:
        lines += _as_many_as_fit(missed, room - len(lines))
    else:
        lines.append(
            "  That is the only solution." if played.is_solvable else "  It has no solution."
        )
    return [*lines, *_where_it_went_wrong(played)][:room]


def _outcome(played: Round, rules: Rules) -> str:
    is_raced = rules.players and played.result == "won"
    parts = [f"won by {scorer(played, rules)}" if is_raced else str(played.result)]
    parts += [counted(len(played.hints), "hint")] * bool(played.hints)
    parts += [f"{played.seconds:.1f} s"] * bool(played.clock)  # Format 1 had no clock.
    return ", ".join(parts)


def _as_many_as_fit(missed: Sequence[str], room: int) -> list[str]:
    """The solutions that were not found, easiest first."""
    for count in range(len(missed), 0, -1):
        others = [f"and {counted(len(missed) - count, 'other')}"] * (count < len(missed))
        first, *rest = missed[:count]
        lines = packed([f"  Not found: {first}", *rest, *others], ";  ", indent="    ")
        if len(lines) <= room:
            return lines
    return []


def _where_it_went_wrong(played: Round) -> Iterator[str]:
    """The first entry of the last try after which 24 was out of reach."""
    table = played.dealt
    for entry in played.answer or ():
        better, following = easiest_solution(table), after(entry, table)
        is_lost = (
            following[RESULT] != TARGET if RESULT in following else not easiest_solution(following)
        )
        if better and is_lost:
            instead = show_values(entries(better, table)[0], table)
            fatal = show_values(entry, table)
            yield f"  24 went out of reach at {fatal}, where {instead} would have kept it."
            return
        table = following
