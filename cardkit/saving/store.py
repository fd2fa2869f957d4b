"""Saved games, in one SQLite file. docs/saving.md describes the format."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from cardkit.play.game import AnyGame, Game
from cardkit.play.replay import restored
from cardkit.saving import StoreError, in_home

FORMAT = 1
READ_WAIT = 3.0  # Seconds, if the file is locked.

_SCHEMA = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        program TEXT NOT NULL,
        played REAL NOT NULL,
        variant TEXT NOT NULL,
        result TEXT,
        is_over INTEGER NOT NULL,
        score INTEGER,
        had_help INTEGER NOT NULL,
        setup TEXT NOT NULL,
        record TEXT NOT NULL
    )""",
    # Statistics read this alone, which saves 9 ms with 10,000 games.
    "CREATE INDEX summaries ON games (program, played, variant, result, is_over, score, had_help)",
    f"PRAGMA user_version = {FORMAT}",
)
_DAMAGED = "the file of saved games is damaged"


class DamagedGame(StoreError):
    """One game cannot be read, though the others may be."""


class Summary(NamedTuple):
    """A stored game without its cards and moves."""

    number: int
    played: float
    variant: str
    result: str | None
    is_over: bool
    score: int | None
    had_help: bool


def path() -> str:
    return in_home("games.sqlite3")


def save(
    game: Game[Any, Any], number: int | None, saved_events: int, wait: float, *, check: bool
) -> int:
    """Store a game and return its number.

    Game `number` is brought up to date only if it still holds just the `saved_events` that this
    player last saw there. Otherwise it has been played elsewhere, and both versions are kept.
    With `check`, the whole file is first read for damage.
    """
    lines, (variant, score) = list(map(str, game.events)), game.standing()
    state = time.time(), variant, game.result, game.is_over, score, game.had_help, "\n".join(lines)
    columns = "played, variant, result, is_over, score, had_help, record"
    with _opened(wait, write=True) as db:
        if check and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError(_DAMAGED)
        updated = db.execute(
            f"UPDATE games SET ({columns}) = (?, ?, ?, ?, ?, ?, ?) WHERE number = ? AND record = ?",
            (*state, number, "\n".join(lines[:saved_events])),
        )
        if number is not None and updated.rowcount:
            return number
        inserted = db.execute(
            f"INSERT INTO games ({columns}, program, setup) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*state, game.program, json.dumps(game.setup())),
        )
        assert inserted.lastrowid is not None
        return inserted.lastrowid


def load(kind: type[AnyGame], number: int) -> AnyGame:
    """A stored game, finished or not."""
    query = "SELECT setup, record FROM games WHERE program = ? AND number = ?"
    # The number goes as text, since it may be too large for SQLite.
    for setup, record in _select(query, kind.program, str(number)):
        try:
            return restored(kind, json.loads(setup), record.splitlines())
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise DamagedGame(f"game {number} is damaged") from error
    raise StoreError(f"there is no {kind.program} game {number}")


def unfinished(program: str) -> list[int]:
    """The games that can be resumed: the latest first, and lost ones last."""
    query = "SELECT number FROM games WHERE program = ? AND NOT is_over"
    return [
        row[0] for row in _select(f"{query} ORDER BY result IS NULL DESC, played DESC", program)
    ]


def summaries(program: str) -> list[Summary]:
    """Every stored game of a program, the one played longest ago first."""
    query = f"SELECT {', '.join(Summary._fields)} FROM games WHERE program = ? ORDER BY played"
    return list(map(Summary._make, _select(query, program)))


def _select(query: str, *values: object) -> list[sqlite3.Row]:
    try:
        os.stat(path())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise StoreError(f"the folder of saved games cannot be read ({error.strerror})") from error
    with _opened(READ_WAIT, write=False) as db:
        return db.execute(query, values).fetchall() if _format(db) else []


@contextmanager
def _opened(wait: float, *, write: bool) -> Iterator[sqlite3.Connection]:
    """One transaction on the file. Any failure leaves the file as it was."""
    try:
        if write:
            os.makedirs(os.path.dirname(path()), exist_ok=True)
        with closing(sqlite3.connect(path(), timeout=wait, isolation_level=None)) as db, db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if write and not _format(db):
                for statement in _SCHEMA:
                    db.execute(statement)
            yield db
    except OSError as error:
        raise StoreError(f"its folder cannot be made ({error.strerror})") from error
    except sqlite3.OperationalError as error:
        raise StoreError(str(error)) from error
    except sqlite3.DatabaseError as error:
        raise StoreError(_DAMAGED) from error


def _format(db: sqlite3.Connection) -> int:
    """The file's format version, or 0 if it is still empty."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise StoreError("the saved games are from a newer cardkit")
    if version < FORMAT and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(_DAMAGED)
    return version
