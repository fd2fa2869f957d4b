"""The daily deal, in all three games."""

import random
import re
import sqlite3
import time
from contextlib import closing

import pytest

import game24
import solitaire
from cardkit.play.reply import Daily
from cardkit.saving import daily, store

from harness import GAMES, play, run
from sessions import dealt, reply_to, session_for

DAY, ANSWER = 20270102, "3*(4+1)+9"
DATE = r"\d{4}-\d\d-\d\d"


@pytest.fixture(autouse=True)
def far_from_midnight(monkeypatch):
    """The commands run in a time zone where it is about noon."""
    hours_west = time.gmtime().tm_hour - 12
    monkeypatch.setenv("TZ", f"AAA{hours_west:+}")


def shared(parts):
    return [part for part in parts if isinstance(part, Daily)]


@pytest.mark.parametrize("game", GAMES)
def test_a_script_plays_the_dates_seed_between_a_heading_and_a_line_to_share(game, home):
    seed, heading, *screen, last = run(f"{game} --daily", "hint\nok\n").stdout.splitlines()
    date = re.fullmatch(f"Daily deal ({DATE})", heading)[1]
    assert re.fullmatch(rf"Seed: {date.replace('-', '')}\d\d\d", seed)
    assert game == "solitaire" or seed.endswith("000")
    assert [seed, *screen] == run(f"{game} --seed {seed[6:]}", "hint\nok\n").stdout.splitlines()
    assert re.fullmatch(rf"Daily {game} {date}: unfinished, \d:\d\d, (.*, )?with help", last)
    assert not home.exists()


def test_a_second_daily_goes_on_with_todays_game_under_the_same_rules():
    play("game24 --daily", "A+B")
    assert re.search(f"Daily deal {DATE}\n(.|\n)*Entry 2: $", play("game24 --daily"))
    assert re.search(f"Daily deal {DATE}\n", play("game24 --resume"))
    assert play("game24 --daily --chances 2").endswith("Entry 1: ")
    assert "Entry 2" not in run("game24 --daily").stdout
    assert "Daily" not in run("game24 --resume").stdout
    assert re.search(r": lost, \S+, with help\n$", play("game24 --daily", "solve"))
    assert re.search(r": lost, \S+, practice\n$", play("game24 --daily", "solve"))
    assert [game.category for game in store.summaries("game24")] == ["daily", "practice"]
    assert re.search("Daily deals:(.|\n)*Daily deal: 1 day in a row", run("game24 stats").stdout)


def test_only_the_days_own_deal_counts_for_the_run():
    seed = run("game24 --daily").stdout.split()[1]
    assert "Daily" not in play("game24 --daily", "new", "A+B", "quit")
    play(f"game24 --seed {seed} --cards '6 6 6 6'", "A+B")
    assert re.fullmatch("Played: 2 [^D]*", run("game24 stats").stdout)


def test_a_damaged_store_does_not_stop_the_daily_deal(home):
    home.mkdir()
    (home / "games.sqlite3").write_text("not a database")
    assert re.search(r": unfinished, \S+, unaided\n$", play("game24 --daily", "A+B", "quit"))


def test_one_who_stays_gets_the_line_with_the_result_and_only_then():
    now = [0]
    game = dealt(game24, cards="3 4 1 9")
    session = session_for(game, day=DAY, stays=True, clock=lambda: now[0])
    assert shared(session.opening()) == ["Daily deal 2027-01-02"]
    now[0] += 75
    assert shared(session.send(ANSWER)) == ["Daily game24 2027-01-02: won, 1:15, unaided"]
    assert not shared([*session.send("look"), *session.send("new"), *session.leave()])


def test_a_race_between_players_is_neither_won_nor_lost():
    session = session_for(dealt(game24, cards="3 4 1 9", players=2, rounds=1), day=DAY)
    reply_to(session, f"1; {ANSWER}")
    assert session.leave() == ["Daily game24 2027-01-02: played, 0:00, unaided"]


def test_help_that_was_taken_elsewhere_is_told():
    session = session_for(dealt(game24, 1), saves=True, day=DAY)
    session.send("A+B")
    store.note_help(1)
    assert session.leave()[-1].endswith("with help")


def test_a_lost_solitaire_has_its_line_and_can_be_gone_on_with():
    def new_game():
        return dealt(solitaire, 42, passes=1, draw=1)

    session = session_for(new_game(), saves=True, stays=True, day=DAY)
    session.dialogue.daily_remark = lambda: "1234 moves, par 123"
    session.game.seconds = 9 * 3600
    rng = random.Random(1)
    while session.game.result is None:
        reply = session.send(str(rng.choice(session.game.legal_moves())))
    assert shared(reply) == [
        "Daily solitaire 2027-01-02: lost, 9:00:00, 1234 moves, par 123, unaided"
    ]
    assert daily.go_on_with(new_game(), DAY)[0] == 1
    assert daily.go_on_with(new_game(), DAY + 1)[0] is None
    assert not shared(session.send("undo 9"))
    assert re.fullmatch(".{,40}unfinished.{,42}with help", session.leave()[-1])
    assert len(daily.line_to_share(session.dialogue, DAY, 1)) <= 80


def test_a_game_that_release_2_0_took_for_a_daily_deal_is_not_announced_as_one():
    session_for(dealt(game24, 1), saves=True).send("A+B")
    with closing(sqlite3.connect(store.path())) as db, db:
        db.execute(f"UPDATE games SET day = {DAY}")
    assert daily.day_of(1) is None
    assert "1 at best" in run("game24 stats").stdout
