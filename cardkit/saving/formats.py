"""The store's formats, and the way from each to the next. docs/saving.md describes the latest.

A new file takes the same way as an old one, so there is only one schema to get right.
"""

import json
import sqlite3
from math import inf

from cardkit.cards import format_cards
from cardkit.play.game import PRACTICE
from cardkit.saving import StoreError
from cardkit.shuffle import shuffled_deck

FORMAT = 2
DAMAGED = "the file of saved games is damaged"

_FORMAT_1 = """CREATE TABLE games (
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
)"""
_NEW_IN_2 = (
    "deal TEXT",
    "kind TEXT NOT NULL DEFAULT ''",  # The code calls this the game's category.
    "origin INTEGER",
    "is_late INTEGER NOT NULL DEFAULT 0",
    "seconds REAL",
    "moves INTEGER",
    "winnings INTEGER",
    "day INTEGER",
)
# Statistics read this index alone, and so never page through the records.
_SUMMARIES_INDEX = """CREATE INDEX summaries ON games (program, number, played, variant, kind,
    origin, result, is_over, is_late, had_help, score, seconds, moves, winnings, day)"""


def format_of(db: sqlite3.Connection) -> int:
    """The file's format, or 0 if it is still empty."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise StoreError("the saved games are from a newer cardkit")
    if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(DAMAGED)
    return version


def check_whole_file(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise StoreError(DAMAGED)


def migrate(db: sqlite3.Connection) -> None:
    """Bring a file to the latest format, within the caller's transaction."""
    version = format_of(db)
    if version == FORMAT:
        return
    check_whole_file(db)
    if version < 1:
        db.execute(_FORMAT_1)
    db.execute("DROP INDEX IF EXISTS summaries")
    for column in _NEW_IN_2:
        db.execute(f"ALTER TABLE games ADD COLUMN {column}")
    _tell_practice_apart(db)
    _mark_late_games(db)
    db.execute("UPDATE games SET winnings = score WHERE variant LIKE '%vegas'")
    db.execute("CREATE INDEX deals ON games (program, deal)")
    db.execute(_SUMMARIES_INDEX)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def _tell_practice_apart(db: sqlite3.Connection) -> None:
    played_before = set()
    rows = db.execute("SELECT number, program, setup, record FROM games ORDER BY number")
    for number, program, setup, record in rows.fetchall():
        try:
            deal, is_given = _deal_in_format_1(setup, record)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # A damaged game is kept as it is.
        category = PRACTICE if is_given or (program, deal) in played_before else ""
        db.execute("UPDATE games SET deal = ?, kind = ? WHERE number = ?", (deal, category, number))
        played_before.add((program, deal))


def _deal_in_format_1(setup: str, record: str) -> tuple[str, bool]:
    """A game's first cards, and whether they were given by hand."""
    match json.loads(setup):
        case {"deck": deck, "seed": seed, "rules": rules}:
            return deck, deck != format_cards(shuffled_deck(seed, rules.get("jokers", 0)))
        case other:
            return record.splitlines()[0].removeprefix("deal "), other["rules"]["own_cards"]


def _mark_late_games(db: sqlite3.Connection) -> None:
    """Format 1 has only the time of a game's last move. It is late if a later game's is earlier."""
    earliest: dict[tuple[str, ...], float] = {}
    query = "SELECT number, CAST(played AS REAL), program, variant, kind FROM games"
    for number, played, *row in db.execute(f"{query} ORDER BY number DESC").fetchall():
        if played > earliest.get(tuple(row), inf):
            db.execute("UPDATE games SET is_late = 1 WHERE number = ?", (number,))
        else:
            earliest[tuple(row)] = played
