"""The statistics as one screen of text."""

import re
import time
from collections.abc import Iterator, Sequence
from datetime import date

from cardkit.play.game import LEVELS, PRACTICE, WINNABLE, AnyGame
from cardkit.play.text import counted, on_the_clock
from cardkit.play.wrapping import WIDTH
from cardkit.saving import StoreError, stats
from cardkit.saving.stats import Figures
from cardkit.saving.store import DAILY, Summary, summaries

HEIGHT = 22  # This leaves room for the line that asked, and for the next prompt.
MOST_UNFINISHED = 5
HEADINGS = {
    "": "",
    DAILY: "Daily deals:",
    WINNABLE: "Winnable deals:",
    **{level: f"{level.capitalize()} deals:" for level in LEVELS},
    PRACTICE: "Practice, on deals given by hand or played before:",
}
UPPER_TITLES = "", "", "", "Won", "Streak", "Best", "Best", "Fewest"
LOWER_TITLES = "Played", "Won", "Rate", "unaided", "(best)", "score", "time", "moves"
COLUMNS = list(zip(UPPER_TITLES, LOWER_TITLES, strict=True))

Section = dict[str, list[str]]  # This holds the cells of each row under one heading, by variant.


def report(game_type: type[AnyGame], plain: bool) -> str:
    try:
        return "\n".join(_lines(game_type.program, game_type.has_best_score, plain))
    except (TypeError, ValueError, LookupError, OverflowError, OSError) as error:
        raise StoreError("there are no statistics: a saved game is damaged") from error


def _lines(program: str, has_best_score: bool, plain: bool) -> list[str]:
    games = stats.counted_once(rows := summaries(program))
    lines = [f"Played: {len(games)}   Won: {len(stats.wins_among(games))}"]
    if not games:
        return [*lines, f"No {program} games are stored yet."]
    tables = stats.by_category(games)
    sections = {
        heading: {name: _cells(name, row, has_best_score) for name, row in tables[category].items()}
        for category, heading in HEADINGS.items()
        if category in tables
    }
    lines += _sentences(sections) if plain else _table(sections)
    lines += _running_totals(games)
    return [*lines, *_unfinished(program, rows, room=HEIGHT - len(lines))]


def _cells(variant: str, figures: Figures, has_best_score: bool) -> list[str]:
    """A row's cells in the order of the columns. A cell that has no figure is empty."""
    played, won, unaided, streak, best_streak, score, seconds, moves = figures
    if stats.is_between_players(variant):
        return [str(played)] + [""] * (len(COLUMNS) - 1)
    counts = played, won, f"{won / played:.0%}", unaided, f"{streak} ({best_streak})"
    bests = score if has_best_score else None, None if seconds is None else on_the_clock(seconds)
    return ["" if cell is None else str(cell) for cell in (*counts, *bests, moves)]


def _table(sections: dict[str, Section]) -> Iterator[str]:
    """Empty columns are left out, and a variant that is too long gets a line to itself."""
    columns = zip(*(cells for rows in sections.values() for cells in rows.values()), strict=True)
    widths = [
        max(map(len, (*title, *column))) if any(column) else 0
        for title, column in zip(COLUMNS, columns, strict=True)
    ]
    longest = max(len(name) for rows in sections.values() for name in rows)
    gap = 2 if longest + sum(width + 2 for width in widths if width) <= WIDTH else 1
    room = min(longest, WIDTH - sum(width + gap for width in widths if width))

    def row(name: str, cells: Sequence[str]) -> Iterator[str]:
        if len(name) > room:
            yield name
            name = ""
        figures = (cell.rjust(w + gap) for cell, w in zip(cells, widths, strict=True) if w)
        if line := (name.ljust(room) + "".join(figures)).rstrip():
            yield line

    for titles in UPPER_TITLES, LOWER_TITLES:
        yield from row("", titles)
    for heading, rows in sections.items():
        if heading:
            yield heading
        for name, cells in rows.items():
            yield from row(name, cells)


def _sentences(sections: dict[str, Section]) -> Iterator[str]:
    titles = [" ".join(title).strip().lower() for title in COLUMNS]
    for heading, rows in sections.items():
        if heading:
            yield heading
        for name, cells in rows.items():
            told = [f"{title} {cell}" for title, cell in zip(titles, cells, strict=True) if cell]
            sentence = f"{name.capitalize()}: {', '.join(told)}."
            yield re.sub(r"streak \(best\) (\d+) \((\d+)\)", r"streak \1, best streak \2", sentence)


def _running_totals(games: Sequence[Summary]) -> Iterator[str]:
    if staked := [game for game in games if game.winnings is not None]:
        practice = [game.winnings or 0 for game in staked if game.category == PRACTICE]
        bank = sum(game.winnings or 0 for game in staked) - sum(practice)
        yield f"Vegas bank: {bank}" + (f"   In practice: {sum(practice)}" if practice else "")
    run, best = stats.daily_runs(games, date.today())
    if best:
        yield f"Daily deal: {counted(run, 'day')} in a row, and {best} at best"


def _unfinished(program: str, rows: Sequence[Summary], room: int) -> Iterator[str]:
    left = sorted((row for row in rows if row.result is None), key=lambda row: -row.played)
    if left and room > 1:
        yield f"Unfinished games (go on with {program} --resume N):"
        for game in left[: min(room - 1, MOST_UNFINISHED)]:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played))
            yield f"  {game.number}: {when}, {game.variant}"[:WIDTH].rstrip()
