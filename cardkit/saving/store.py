"""Saved games, in one SQLite file."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from cardkit.play.game import PRACTICE, AnyGame, Game
from cardkit.saving import StoreError, in_home
from cardkit.saving.formats import DAMAGED, FORMAT, check_whole_file, format_of, migrate

LONGEST_WAIT = 3.0  # A locked file is waited for this many seconds at most.
DAILY = "daily"  # A daily deal has this category, where its game gives it none.

# A game that was split has a row for each branch, and all but the first name it as their origin.
_FIRST = "coalesce(games.origin, games.number)"
_UPDATE = f"""UPDATE games SET
    played = :played, result = :result, is_over = :is_over, score = :score, moves = :moves,
    winnings = :winnings, record = :record, had_help = had_help OR :had_help,
    seconds = CASE WHEN seconds IS NOT NULL THEN :seconds END,  -- Format 1 did not time games.
    is_late = :is_over AND EXISTS (
        SELECT 1 FROM games AS later WHERE later.number > {_FIRST} AND later.origin IS NULL
        AND (later.program, later.variant, later.kind) = (games.program, games.variant, games.kind)
    )
    WHERE number = :number"""
_INSERT = f"""INSERT INTO games
    (program, variant, setup, deal, day, played, is_over, had_help, seconds, record, kind)
    VALUES (:program, :variant, :setup, :deal, :day, 0, 0, 0, 0, '', CASE
        WHEN EXISTS (SELECT 1 FROM games WHERE program = :program AND deal = :deal)
        THEN '{PRACTICE}' ELSE :category END
    )"""
_INHERITED = "program, variant, setup, deal, day, played, is_over, had_help, seconds, record, kind"
_SPLIT = f"""INSERT INTO games ({_INHERITED}, origin)
    SELECT {_INHERITED}, {_FIRST} FROM games WHERE number = :number"""
_SUMMARY = """number, played, variant, kind, origin, result, is_late, had_help, score, seconds,
    moves, winnings, day"""


class DamagedGame(StoreError):
    """One game cannot be read, though the others may be."""


class Summary(NamedTuple):
    """A stored game without its cards and moves."""

    number: int
    played: float  # This is the time of its last move.
    variant: str
    category: str
    origin: int | None
    result: str | None
    is_late: bool  # It was decided only after another game in its row of statistics had begun.
    had_help: bool
    score: int | None
    seconds: float | None
    moves: int | None
    winnings: int | None
    day: int | None  # A daily deal has its date here, as in 20270102.


def path() -> str:
    return in_home("games.sqlite3")


def save(
    game: Game[Any, Any], number: int | None, seen: int, wait: float, day: int | None, check: bool
) -> tuple[int, str | None]:
    """Store a game. Returns its number, and the name of a copy if the file had to be migrated.

    Game `number` is brought up to date only if it still holds just the `seen` events that this
    player last saw there. Otherwise it has been played elsewhere, and both branches are kept.
    With `check`, the whole file is first read for damage.
    """
    lines = list(map(str, game.events))
    values: dict[str, Any] = game.statistics_row()._asdict()
    values |= {"number": number, "program": game.program, "day": day}
    values |= {"setup": json.dumps(game.setup()), "record": "\n".join(lines)}
    values |= {"played": time.time(), "seconds": game.seconds}
    values |= {"result": game.result, "is_over": game.is_over, "had_help": game.had_help}
    if day and not values["category"]:
        values["category"] = DAILY
    with _opened(wait, write=True) as db:
        if check:
            check_whole_file(db)
        copy = _keep_copy() if 0 < format_of(db) < FORMAT else None
        migrate(db)
        query = "SELECT record FROM games WHERE number = :number AND deal = :deal"
        stored = db.execute(query, values).fetchone()
        if stored != ("\n".join(lines[:seen]),):
            values["number"] = db.execute(_SPLIT if stored else _INSERT, values).lastrowid
        db.execute(_UPDATE, values)
    return values["number"], copy


def note_time(number: int, seconds: float) -> None:
    """Keep the time spent since the last move. This fails in format 1, which has no times."""
    with _opened(0, write=True) as db:
        db.execute("UPDATE games SET seconds = max(seconds, ?) WHERE number = ?", (seconds, number))


def note_help(number: int) -> None:
    """Mark a game as helped, without touching its record, which may be in play elsewhere."""
    with _opened(LONGEST_WAIT, write=True) as db:
        db.execute("UPDATE games SET had_help = 1 WHERE number = ?", (number,))


def load(game_type: type[AnyGame], number: int) -> AnyGame:
    """A stored game, finished or not."""
    query = "SELECT setup, record, seconds FROM games WHERE program = ? AND number = ?"
    # The number goes as text, since it may be too large for SQLite.
    for setup, record, seconds in _select(query, game_type.program, str(number)):
        try:
            game = game_type.restored(json.loads(setup), record.splitlines())
            game.seconds = float(seconds or 0)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise DamagedGame(f"game {number} is damaged") from error
        return game
    raise StoreError(f"there is no {game_type.program} game {number}")


def unfinished(program: str) -> list[int]:
    """The games that can be resumed: the latest first, and lost ones last."""
    query = "SELECT number FROM games WHERE program = ? AND NOT is_over"
    rows = _select(f"{query} ORDER BY result IS NULL DESC, played DESC", program)
    return [number for (number,) in rows]


def latest(program: str) -> int:
    query = "SELECT number FROM games WHERE program = ? ORDER BY played DESC LIMIT 1"
    for (number,) in _select(query, program):
        return int(number)
    raise StoreError(f"no {program} games are stored yet")


def summary(number: int) -> Summary | None:
    rows = _select(f"SELECT {_SUMMARY} FROM games WHERE number = ?", number)
    return Summary._make(rows[0]) if rows else None


def summaries(program: str) -> list[Summary]:
    """Every stored game of a program, in the order that they were begun."""
    query = f"SELECT {_SUMMARY} FROM games WHERE program = ? ORDER BY number"
    return list(map(Summary._make, _select(query, program)))


def _select(query: str, *values: object) -> list[Any]:
    """The rows of a query. Reading never writes: an older format is migrated only in memory."""
    folder, name = os.path.split(path())
    try:
        # To `stat` on Windows, a file in the folder's place looks like no folder at all.
        if name not in os.listdir(folder):
            return []
    except FileNotFoundError:
        return []
    except OSError as error:
        raise StoreError(f"the folder of saved games cannot be read ({error.strerror})") from error
    with _opened(LONGEST_WAIT, write=False) as db:
        if (version := format_of(db)) == FORMAT:
            return db.execute(query, values).fetchall()
        dump = "\n".join([*db.iterdump(), f"PRAGMA user_version = {version}"])
        with closing(sqlite3.connect(":memory:")) as in_memory:
            in_memory.executescript(dump)
            migrate(in_memory)
            return in_memory.execute(query, values).fetchall()


def _keep_copy() -> str:
    """Copy the file, and return the copy's name.

    The name has the time of the file's last change, so no copy replaces one of other games.
    """
    changed = time.localtime(os.path.getmtime(path()))
    name = time.strftime("games-%Y%m%d-%H%M%S.sqlite3", changed)
    with closing(sqlite3.connect(path())) as db, closing(sqlite3.connect(in_home(name))) as copy:
        db.backup(copy)
    return name


@contextmanager
def _opened(wait: float, *, write: bool) -> Iterator[sqlite3.Connection]:
    """One transaction on the file. Any failure leaves the file as it was."""
    try:
        if write:
            os.makedirs(os.path.dirname(path()), exist_ok=True)
        with closing(sqlite3.connect(path(), timeout=wait, isolation_level=None)) as db, db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            format_of(db)  # This refuses a file from a newer release.
            yield db
    except OSError as error:
        raise StoreError(f"its folder cannot be made ({error.strerror})") from error
    except sqlite3.OperationalError as error:
        raise StoreError(str(error)) from error
    except sqlite3.DatabaseError as error:
        raise StoreError(DAMAGED) from error
