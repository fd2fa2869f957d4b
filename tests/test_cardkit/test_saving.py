"""Saving and resuming, through real terminals."""

import random
import re
import shlex
import signal
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from types import ModuleType

import pytest

import solitaire
from cardkit.saving import StoreError, store
from cardkit.session import on_stop_signal
from rummy import Rummy
from solitaire.game import Solitaire

from harness import ROOT, Terminal, keys_of, play, run, split_transcripts
from sessions import dealt, reply_to, session_for, written

TRANSCRIPTS = ROOT / "tests" / "transcripts"
SOLITAIRE = "solitaire --seed 42 --draw 1 --passes unlimited"
STARTS = {
    "game24": ("game24 --seed 1 --rounds 3", ["solve", "A+B"]),
    "rummy": ("rummy --seed 42 --opponent expert", ["pack", "KS", "pack"]),
    "solitaire": (SOLITAIRE, ["AC", "3", "3", "undo"]),
}


def last_lines(screen):
    return screen.split("\n")[-3:]


@pytest.mark.parametrize("leave", ["quit", "interrupt", "hang_up", "kill"])
@pytest.mark.parametrize("game", STARTS)
def test_every_way_of_leaving_keeps_the_game(game, leave):
    command, lines = STARTS[game]
    with Terminal(command, NO_COLOR="1") as terminal:
        terminal.read()
        screen = terminal.type(*lines)
        if leave == "quit":
            assert f"{game} --resume 1\n" in terminal.type("quit")
        else:
            getattr(terminal, leave)()
        terminal.status()
    resumed = play(f"{game} --resume")
    assert last_lines(resumed)[1:] == last_lines(screen)[1:]


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "closing the terminal"])
def test_a_stop_signal_leaves_as_quit_does_and_keeps_the_time(stop):
    if stop != "SIGTERM" and "libedit" in pytest.importorskip("readline").__doc__:
        pytest.skip("with libedit, a hang-up simply ends the process")
    with Terminal(SOLITAIRE) as terminal:
        terminal.read()
        terminal.type("3")
        at_the_move = store.summaries("solitaire")[0].seconds
        time.sleep(0.2)  # Readline misses a signal that comes with the prompt.
        if stop.startswith("SIG"):
            terminal.process.send_signal(getattr(signal, stop))
            assert re.fullmatch("quit\nGAME OVER!.*\nYour game is saved.*\n", terminal.read())
            assert terminal.status() == 0
        else:
            terminal.hang_up()
            terminal.status()
    assert store.summaries("solitaire")[0].seconds > at_the_move


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGHUP")
@pytest.mark.parametrize(("library", "count"), [("GNU", 2), ("libedit", 1)])
def test_a_hang_up_is_not_caught_where_libedit_would_spin(library, count, monkeypatch):
    caught = []
    monkeypatch.setitem(sys.modules, "readline", ModuleType("readline", f"{library} readline"))
    monkeypatch.setattr(signal, "signal", lambda number, _: caught.append(number))
    on_stop_signal(print)
    assert caught == [signal.SIGTERM, signal.SIGHUP][:count]


def test_kills_at_random_moments_lose_no_move_that_was_shown():
    rng = random.Random(1)
    play(SOLITAIRE, "3")
    for _ in range(12):
        saved = len(written(store.load(Solitaire, 1)))
        with Terminal("solitaire --resume") as terminal:
            terminal.read()
            shown = rng.randint(1, 4)
            terminal.type(*["3"] * shown)
            terminal.press("3\n" * 20)
            time.sleep(rng.random() / 50)
        assert 0 <= len(written(store.load(Solitaire, 1))) - saved - shown <= 20
    assert len(store.summaries("solitaire")) == 1


def test_undo_history_and_rounds_come_back():
    play(SOLITAIRE, "AC", "3", "undo")
    assert "Cards in deck: 23" in play("solitaire --resume", "redo")
    assert "Score: 0" in play("solitaire --resume", "undo 2")
    play("game24 --cards '3 4 1 9' --rounds 2", "3*(4+1)+9")
    assert re.search(r"1  3 4 1 9 +won", play("game24 --resume", "solve"))


def test_scripted_and_untouched_games_store_nothing(home):
    run(SOLITAIRE, "3\n")
    play(SOLITAIRE, "help", "9")
    assert (
        run("solitaire stats").stdout == "Played: 0   Won: 0\nNo solitaire games are stored yet.\n"
    )
    assert not home.exists()


def test_an_earlier_game_is_listed_and_resumed_by_number():
    play(SOLITAIRE, "AC")
    play("solitaire --seed 7", "3")
    assert re.findall(r"^  (\d): ", run("solitaire stats").stdout, re.MULTILINE) == ["2", "1"]
    assert "Seed: 7" in play("solitaire --resume")
    assert "Seed: 42" in play("solitaire --resume 1")
    assert "no rummy game 1" in run("rummy --resume 1").stderr


def test_one_game_resumed_twice_becomes_two():
    play(SOLITAIRE, "3")
    with Terminal("solitaire --resume") as one, Terminal("solitaire --resume") as other:
        one.read(), other.read()
        one.type("AC")
        assert "saved as game 2" in other.type("6S 7D")
        one.type("3"), other.type("undo")
    assert written(store.load(Solitaire, 1)) == ["3", "1 AC", "3"]
    assert written(store.load(Solitaire, 2)) == ["3", "2 6S 2", "undo 1"]


def test_two_games_at_once_lose_nothing():
    with Terminal(SOLITAIRE) as one, Terminal(SOLITAIRE) as other:
        one.read(), other.read()
        for _ in range(25):
            one.press("3\n"), other.press("3\n")
            one.read(), other.read()
    assert [len(written(store.load(Solitaire, number))) for number in (1, 2)] == [25, 25]


def overwrite(start, data):
    with open(store.path(), "r+b") as file:
        file.seek(start)
        file.write(data)


@pytest.mark.parametrize(
    ("start", "data", "why"),
    [
        (0, b"not a database", "damaged"),
        (4096, b"\xff" * 64, "damaged"),
        (60, (store.FORMAT + 1).to_bytes(4), "newer"),
        (18, b"\x03", "readonly"),  # SQLite opens such a file read-only, even for root.
    ],
)
def test_an_unusable_file_is_named_once_and_left_alone(start, data, why):
    play(SOLITAIRE, "3")
    overwrite(start, data)
    before = Path(store.path()).read_bytes()
    with Terminal(SOLITAIRE) as terminal:
        terminal.read()
        assert re.search(f"This game will not be saved: .*{why}", terminal.type("3"))
        assert "saved" not in terminal.type("3")
        assert re.search(f"This game is not saved: .*{why}", terminal.type("quit"))
    assert Path(store.path()).read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit")
def test_a_full_disk_does_not_stop_play():
    no_room = shlex.quote(f"ulimit -f 0; exec {shlex.quote(sys.executable)} -B -m {SOLITAIRE}")
    assert re.search("not be saved(.|\n)*Cards in deck: 23", play(f"sh -c {no_room}", "3"))


def test_a_missing_folder_does_not_stop_play(home):
    home.touch()
    assert re.search("not be saved(.|\n)*Cards in deck: 23", play(SOLITAIRE, "3"))


def test_a_damaged_record_earns_a_sentence():
    play(SOLITAIRE, "3")
    with closing(sqlite3.connect(store.path())) as db, db:
        db.execute("UPDATE games SET record = '1 KS', played = 'x'")
    assert run("solitaire --resume 1").stderr == "Error: game 1 is damaged\n"
    assert "a saved game is damaged" in run("solitaire stats").stderr


def sql(statement):
    with closing(sqlite3.connect(store.path())) as db, db:
        return db.execute(statement).fetchall()


def test_a_damaged_game_does_not_block_the_others():
    play(SOLITAIRE, "3"), play("solitaire --seed 7", "3")
    sql("UPDATE games SET setup = '{}' WHERE number = 2")
    assert play("solitaire --resume").startswith(
        "Game 2 is damaged, so it is passed over.\nSeed: 42"
    )


def test_a_folder_that_cannot_be_read_is_not_an_empty_one(home):
    home.touch()
    for command in ("rummy stats", "rummy --resume"):
        done = run(command)
        assert (done.returncode, "cannot be read" in done.stderr) == (2, True)


def test_a_script_that_resumes_is_told_that_it_saves_nothing():
    play(SOLITAIRE, "3")
    assert "not saved" in run("solitaire --resume", "look\n").stderr
    assert not store.summaries("solitaire")[0].had_help
    run("solitaire --resume", "3\n")
    assert store.summaries("solitaire")[0].had_help
    assert written(store.load(Solitaire, 1)) == ["3"]


@pytest.mark.parametrize("leave", ["quit", "interrupt"])
def test_a_move_made_under_a_lock_is_saved_on_leaving(leave):
    with Terminal(SOLITAIRE) as terminal:
        terminal.read()
        terminal.type("3")
        with closing(sqlite3.connect(store.path())) as db:
            db.execute("BEGIN IMMEDIATE")
            assert "will not be saved: database is locked" in terminal.type("AC")
        terminal.type("quit") if leave == "quit" else terminal.interrupt()
        terminal.status()
    assert written(store.load(Solitaire, 1)) == ["3", "1 AC"]


def test_a_locked_store_is_waited_for_only_at_first_and_at_the_end(monkeypatch):
    waits = []

    def locked(game, number, seen, wait, *_):
        waits.append(wait)
        raise StoreError("locked")

    monkeypatch.setattr(store, "save", locked)
    session = session_for(dealt(solitaire, 42), saves=True)
    reply_to(session, "help; 3; help; junk; 3")
    assert session.leave() == ["This game is not saved: locked."]
    assert [wait > 0 for wait in waits] == [True, False, False, False, True]


@pytest.mark.parametrize(
    ("order", "resumed"), [("1 2 3", 3), ("3 2 1", 1), ("1 3 2", 2), ("2 1 3 1", 1)]
)
def test_a_bare_resume_takes_the_game_played_last(order, resumed):
    sessions = {str(seed): session_for(dealt(solitaire, seed), saves=True) for seed in (1, 2, 3)}
    for seed in ["1", "2", "3", *order.split()]:
        time.sleep(0.02)  # Windows' clock is this coarse.
        sessions[seed].send("3")
    assert run("solitaire --resume").stdout.startswith(f"Seed: {resumed}\n")


def test_a_hand_that_is_dealt_won_is_stored():
    play("rummy --seed 4 --jokers 2 --ace-high")
    assert store.load(Rummy, 1).result == "won"


def test_saving_goes_on_after_a_passing_failure():
    with Terminal(SOLITAIRE) as terminal:
        terminal.read()
        terminal.type("3")
        overwrite(60, (store.FORMAT + 1).to_bytes(4))
        assert "will not be saved" in terminal.type("3")
        overwrite(60, store.FORMAT.to_bytes(4))
        assert "saved again" in terminal.type("3")
    assert written(store.load(Solitaire, 1)) == ["3"] * 3


def test_a_lost_game_does_not_hide_an_unfinished_one():
    play(SOLITAIRE, "3")
    command, screen = split_transcripts((TRANSCRIPTS / "solitaire-lost.txt").read_text("utf-8"))[0]
    play(command, *keys_of(screen).splitlines())
    assert "Seed: 42" in play("solitaire --resume")
    assert "No useful moves left." in play("solitaire --resume 2")
