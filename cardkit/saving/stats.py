"""The figures that follow from the stored games."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardkit.saving.store import Summary


class Figures(NamedTuple):
    """The figures for the games of one category under one rule set."""

    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    best_score: int | None
    best_time: float | None  # This and the fewest moves are those of unaided wins.
    fewest_moves: int | None


def is_between_players(variant: str) -> bool:
    """Whether these rules are those of a race at one keyboard, which is neither won nor lost."""
    return re.search(r"\b\d+ players\b", variant) is not None


def wins_among(games: Iterable[Summary]) -> list[Summary]:
    return [game for game in games if game.result == "won" and not is_between_players(game.variant)]


def counted_once(rows: Iterable[Summary]) -> list[Summary]:
    """One row for a game that was split: the branch decided first, helped if any branch was."""
    games: dict[int, Summary] = {}
    for row in rows:
        if row.origin in games:
            branches = games[row.origin], row
            first = min(branches, key=lambda branch: (branch.result is None, branch.played))
            games[row.origin] = first._replace(had_help=any(b.had_help for b in branches))
        else:
            games[row.number] = row
    return list(games.values())


def by_category(games: Iterable[Summary]) -> dict[str, dict[str, Figures]]:
    """For each category of deal, the figures of each rule set."""
    groups: defaultdict[tuple[str, str], list[Summary]] = defaultdict(list)
    for game in games:
        groups[game.category, game.variant].append(game)
    tables: defaultdict[str, dict[str, Figures]] = defaultdict(dict)
    for (category, variant), group in groups.items():
        tables[category][variant] = _figures(group)
    return tables


def _figures(games: Sequence[Summary]) -> Figures:
    wins = wins_among(games)
    unaided = [game for game in wins if not game.had_help]
    streak = best_streak = 0
    # A game that is left for another ends a streak for good. The latest may still be in play.
    for game in games if games[-1].result else games[:-1]:
        streak = streak + 1 if game.result == "won" and not game.is_late else 0
        best_streak = max(best_streak, streak)
    score = max((game.score for game in games if game.score is not None), default=None)
    seconds = min((game.seconds for game in unaided if game.seconds is not None), default=None)
    moves = min((game.moves for game in unaided if game.moves is not None), default=None)
    return Figures(len(games), len(wins), len(unaided), streak, best_streak, score, seconds, moves)


def date_of(day: int) -> date:
    return date.fromisoformat(str(day))


def daily_runs(games: Iterable[Summary], today: date) -> tuple[int, int]:
    """Days in a row with the daily deal played, now and at best. Today's may be still to come."""
    one_day, runs = timedelta(1), dict[date, int]()
    for day in sorted({date_of(game.day) for game in games if game.day}):
        runs[day] = runs.get(day - one_day, 0) + 1
    return runs.get(today) or runs.get(today - one_day, 0), max(runs.values(), default=0)
