"""Statistics, derived from the stored games."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardkit.play.words import counted
from cardkit.saving import StoreError
from cardkit.saving.store import Summary, summaries

CHART_GAMES = 30
UNFINISHED_SHOWN = 5


def report(program: str, plain: bool) -> str:
    try:
        return "\n".join(_lines(program, summaries(program), plain))
    except (TypeError, ValueError, OverflowError, OSError, AttributeError) as error:
        raise StoreError("there are no statistics: a saved game is damaged") from error


def _lines(program: str, games: Sequence[Summary], plain: bool) -> Iterator[str]:
    """A paragraph for each rule set, and then the games that can be resumed."""
    if not games:
        yield f"No {program} games are stored yet."
    variants: defaultdict[str, list[Summary]] = defaultdict(list)
    for game in games:
        variants[game.variant].append(game)
    for variant, played in variants.items():
        yield f"{variant.capitalize()}:"
        yield from (f"  {line}" for line in _figures(played))
        yield from (f"  {line}" for line in (_recent if plain else _chart)(played[-CHART_GAMES:]))
    unfinished = [game for game in reversed(games) if game.result is None]
    if unfinished:
        yield f"Unfinished games (go on with {program} --resume N):"
    for game in unfinished[:UNFINISHED_SHOWN]:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played))
        score = "" if game.score is None else f", score {game.score}"
        yield f"  {game.number}: {when}, {game.variant}{score}"


def streaks(games: Sequence[Summary]) -> tuple[int, int]:
    """Wins in a row, now and at best. A game left unfinished ends a streak once another follows."""
    current = best = 0
    for game in games if games[-1].result else games[:-1]:
        current = current + 1 if game.result == "won" else 0
        best = max(best, current)
    return current, best


def _figures(games: Sequence[Summary]) -> Iterator[str]:
    wins = [game for game in games if game.result == "won"]
    helped = sum(game.had_help for game in wins)
    unfinished = sum(game.result is None for game in games)
    share = len(wins) / len(games)
    yield f"Played: {len(games)}   Won: {len(wins)} ({share:.0%})   Unfinished: {unfinished}"
    yield f"Wins unaided: {len(wins) - helped}   Wins with hints or undo: {helped}"
    current, best = streaks(games)
    yield f"Streak: {current}   Best streak: {best}"
    scores = sorted((game.score for game in games if game.score), reverse=True)
    if scores:
        yield f"Best scores: {', '.join(map(str, scores[:3]))}"


def _chart(games: Sequence[Summary]) -> Iterator[str]:
    """A row for each kind of result and a column for each game, the latest on the right."""
    outcomes = list(map(_outcome, games))
    for row in ("won", "won with help", "lost", "unfinished"):
        if row in outcomes or row in ("won", "lost"):
            yield f"{row:>13} |" + "".join(" #" if each == row else " ." for each in outcomes)
    yield f"{'':>15} last {counted(len(games), 'game')}, oldest first"


def _recent(games: Sequence[Summary]) -> Iterator[str]:
    wins = sum(game.result == "won" for game in games)
    yield f"Recent form: {wins} won of {counted(len(games), 'game')}."


def _outcome(game: Summary) -> str:
    if game.result == "won" and game.had_help:
        return "won with help"
    return game.result or "unfinished"
