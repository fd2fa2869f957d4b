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
HEADINGS = {"": "", DAILY: "Daily deals:", WINNABLE: "Winnable deals:"}
HEADINGS |= {level: f"{level.capitalize()} deals:" for level in LEVELS}
HEADINGS[PRACTICE] = "Practice, on deals given by hand or played before:"
UPPER_TITLES = "", "", "", "Won", "Streak", "Best", "Best", "Fewest"
LOWER_TITLES = "Played", "Won", "Rate", "unaided", "(best)", "score", "time", "moves"
COLUMNS = list(zip(UPPER_TITLES, LOWER_TITLES, strict=True))

Row = tuple[str, Sequence[str]]  # This is a variant with its cells, or a heading with none.


def report(game_type: type[AnyGame], plain: bool) -> str:
    try:
        return "\n".join(_lines(game_type, plain))
    except (TypeError, ValueError, LookupError, OverflowError, OSError) as error:
        raise StoreError("there are no statistics: a saved game is damaged") from error


def _lines(game_type: type[AnyGame], plain: bool) -> list[str]:
    games = stats.counted_once(stored := summaries(game_type.program))
    lines = [f"Played: {len(games)}   Won: {len(stats.wins_among(games))}"]
    if not games:
        return [*lines, f"No {game_type.program} games are stored yet."]
    tables, rows = stats.by_category(games), list[Row]()
    for category, heading in HEADINGS.items():
        if heading and category in tables:
            rows.append((heading, []))
        for variant, figures in tables.get(category, {}).items():
            rows.append((variant, _cells(variant, figures, game_type.has_best_score)))
    lines += map(_sentence, rows) if plain else _table(rows)
    lines += _running_totals(games)
    return [*lines, *_unfinished(game_type.program, stored, room=HEIGHT - len(lines))]


def _cells(variant: str, figures: Figures, has_best_score: bool) -> list[str]:
    """A row's cells in the order of the columns. A cell that has no figure is empty."""
    played, won, unaided, streak, best_streak, score, seconds, moves = figures
    if stats.is_between_players(variant):
        return [str(played)] + [""] * (len(COLUMNS) - 1)
    counts = played, won, f"{won / played:.0%}", unaided, f"{streak} ({best_streak})"
    bests = score if has_best_score else None, None if seconds is None else on_the_clock(seconds)
    return ["" if cell is None else str(cell) for cell in (*counts, *bests, moves)]


def _table(rows: list[Row]) -> Iterator[str]:
    """Empty columns are left out, and a variant that is too long gets a line to itself."""
    columns = zip(*(cells for _, cells in rows if cells), strict=True)
    titled = zip(COLUMNS, columns, strict=True)
    widths = [max(map(len, (*title, *column))) if any(column) else 0 for title, column in titled]
    longest = max(len(name) for name, cells in rows if cells)
    gap = 2 if longest + sum(width + 2 for width in widths if width) <= WIDTH else 1
    room = min(longest, WIDTH - sum(width + gap for width in widths if width))
    for name, cells in [("", UPPER_TITLES), ("", LOWER_TITLES), *rows]:
        if len(name) > room:
            yield name
            name = ""
        figures = (cell.rjust(w + gap) for cell, w in zip(cells, widths, strict=False) if w)
        if line := (name.ljust(room) + "".join(figures)).rstrip():
            yield line


def _sentence(row: Row) -> str:
    name, cells = row
    titles = [" ".join(title).strip().lower() for title in COLUMNS]
    told = [f"{title} {cell}" for title, cell in zip(titles, cells, strict=False) if cell]
    sentence = f"{name.capitalize()}: {', '.join(told)}." if told else name
    return re.sub(r"streak \(best\) (\d+) \((\d+)\)", r"streak \1, best streak \2", sentence)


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
