"""What an earlier release stored still opens. The samples must never be regenerated."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import rummy
from cardkit.saving import store
from cardkit.saving.formats import FORMAT
from game24 import Game24
from rummy import Rummy
from solitaire import Solitaire

from harness import run
from sessions import dealt, session_for, written

OLD_COLUMNS = "number, program, variant, result, is_over, score, had_help, setup, record"
KILLED_AT_A_STATEMENT = """
import os, sqlite3, sys
from itertools import count
import rummy
from cardkit.saving import store

game = store.load(rummy.Rummy, 3)

def connect(*arguments, connect=sqlite3.connect, statements=count(), **settings):
    db = connect(*arguments, **settings)
    db.execute("PRAGMA cache_size = 1")  # So that changes reach the file before the commit.
    db.set_trace_callback(lambda _: next(statements) == int(sys.argv[1]) and os._exit(9))
    return db

sqlite3.connect = connect
store.save(game, 3, len(game.record), 0, day=None, check=True)
"""


def sql(query):
    with closing(sqlite3.connect(store.path())) as db, db:
        return db.execute(query).fetchall()


def lay_down(home, version):
    home.mkdir()
    with closing(sqlite3.connect(store.path())) as db:
        db.executescript(Path(__file__).with_name(f"format-{version}.sql").read_text("utf-8"))
    return sql(f"SELECT {OLD_COLUMNS} FROM games")


@pytest.mark.parametrize("version", [1, 2])
def test_every_stored_game_opens_whole(version, home):
    game_types = {each.program: each for each in (Game24, Rummy, Solitaire)}
    rows = lay_down(home, version)
    for number, program, _, result, is_over, score, had_help, _, record in rows:
        game = store.load(game_types[program], number)
        assert written(game) == record.splitlines()
        assert (game.result, game.is_over) == (result, is_over)
        assert game.had_help == (had_help or "solve" in written(game))  # 2.0 did not count that.
        assert game.statistics_row().score == score


@pytest.mark.parametrize("version", [1, 2])
def test_reading_never_writes(version, home):
    lay_down(home, version)
    before = Path(store.path()).read_bytes()
    program, number = sql("SELECT program, number FROM games WHERE is_over")[0]
    for command in ("rummy stats", f"{program} review {number}", "solitaire --resume"):
        assert run(command, "look\nstats\n").returncode == 0
    assert [file.read_bytes() for file in home.iterdir()] == [before]


def test_help_is_noted_in_format_1_without_a_migration(home):
    lay_down(home, 1)
    sql("UPDATE games SET had_help = 0")
    run("solitaire --resume 4", "3\n")
    assert sql("SELECT number FROM games WHERE had_help") == [(4,)]
    assert sql("PRAGMA user_version") == [(1,)]


def test_the_first_save_migrates_and_keeps_a_copy_and_says_so_once(home):
    rows = lay_down(home, 1)
    session = session_for(dealt(rummy, 5), saves=True)
    notice = session.send("pack")[0]
    [copy] = set(home.iterdir()) - {Path(store.path())}
    assert notice == f"Saved games upgraded. The old file is kept as {copy.name}."
    assert len(notice) <= 80
    assert "upgraded" not in "".join(session.send("hint"))
    assert sql(f"SELECT {OLD_COLUMNS} FROM games")[:-1] == rows
    assert sql("PRAGMA user_version") == [(FORMAT,)]
    copy.replace(store.path())
    assert sql(f"SELECT {OLD_COLUMNS} FROM games") == rows
    assert sql("PRAGMA user_version") == [(1,)]


def test_there_is_no_migration_without_a_copy(home, monkeypatch):
    lay_down(home, 1)
    monkeypatch.setattr(store.time, "strftime", lambda *_: "no-such-folder/copy")
    assert "will not be saved" in session_for(dealt(rummy, 5), saves=True).send("pack")[0]
    assert sql("PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("is_read_only", [False, True])
def test_format_1_is_resumed_and_counted(is_read_only, home):
    lay_down(home, 1)
    with open(store.path(), "r+b") as file:
        file.seek(18)  # With 3 here, SQLite opens a file read-only, even for root.
        file.write(b"\x03" if is_read_only else b"\x01")
    assert re.match("Played: 2   Won: 1\n(.|\n)*Practice", run("game24 stats").stdout)
    assert re.search(r"Round 2 of 3(.|\n)*Entry 2: ", run("game24 --resume").stdout)
    assert "J of ♠   Pack: 30 cards" in run("rummy --resume").stdout
    assert "Cards in deck: 22" in run("solitaire --resume", "redo\n").stdout


def test_an_old_game_goes_on_in_its_row_but_sets_no_best_time(home):
    lay_down(home, 1)
    session_for(store.load(Solitaire, 4), saves=True, number=4).send("3")
    assert [(game.number, game.seconds) for game in store.summaries("solitaire")] == [(4, None)]


def test_migration_finds_practice_late_wins_and_the_bank(home):
    lay_down(home, 1)
    columns = "program, result, is_over, score, had_help, record"
    for played, seed in ((3, 42), (1, 42), (2, 7)):
        sql(
            f"INSERT INTO games ({columns}, played, variant, setup) SELECT {columns}, {played},"
            f" 'draw 1, vegas', replace(setup, '42', '{seed}') FROM games WHERE number = 4"
        )
    sql("UPDATE games SET setup = 'damaged' WHERE number = 3")
    assert [
        (game.category, game.is_late, game.winnings) for game in store.summaries("solitaire")
    ] == [
        ("", False, None),
        ("practice", True, 10),
        ("practice", False, 10),
        ("practice", False, 10),
    ]


def test_a_kill_at_any_point_of_a_migration_loses_nothing(home):
    rows = lay_down(home, 1)
    for statement in range(0, 99, 3):
        status = subprocess.call([sys.executable, "-c", KILLED_AT_A_STATEMENT, str(statement)])
        assert sql(f"SELECT {OLD_COLUMNS} FROM games") == rows
        assert sql("PRAGMA integrity_check") == [("ok",)]
        assert sql("PRAGMA user_version") == [(1 if status else FORMAT,)]
        if not status:
            break
    assert (statement > 20, status) == (True, 0)


def test_an_old_game_with_jokers_is_no_practice(home):
    lay_down(home, 1)
    setup = json.dumps(dealt(rummy, 9, jokers=2).setup())
    sql(f"UPDATE games SET setup = '{setup}' WHERE program = 'rummy'")
    assert store.summaries("rummy")[0].category == ""


def test_a_record_that_stops_in_the_computers_turn_is_damaged(home):
    lay_down(home, 1)
    sql("UPDATE games SET record = 'pack\nthrow 6C'")
    with pytest.raises(store.DamagedGame):
        store.load(Rummy, 3)


@pytest.mark.parametrize("seed", ["null", "-1", '"x"'])
def test_a_damaged_seed_is_damage(seed, home):
    lay_down(home, 1)
    sql(f"""UPDATE games SET setup = replace(setup, '"seed": 1,', '"seed": {seed},')""")
    assert run("game24 --resume 2").stderr == "Error: game 2 is damaged\n"


def test_format_2_is_resumed_and_counted(home):
    lay_down(home, 2)
    assert "Score: red 0   Женя 1" in run("game24 --resume").stdout
    assert "Hand 2 of 2" in run("rummy --resume").stdout
    assert re.match(
        "Played: 1 (.|\n)*Winnable(.|\n)*Vegas bank: -37", run("solitaire stats").stdout
    )
