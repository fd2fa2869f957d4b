"""The options that all three games share."""

import re
import sys

import pytest

import solitaire
from cardkit import DECK, format_cards

from harness import GAMES, play, run
from sessions import dealt, reply_to, session_for

each_game = pytest.mark.parametrize("game", GAMES)
WHOLE_DECK = format_cards(DECK)
HAND, ANSWER = 'game24 --cards "3 4 1 9"', "3*(4+1)+9"


def test_stay_prompts_for_what_comes_next():
    output = run(f"{HAND} --stay --rounds 1", f"{ANSWER}\nA+B\nhint\nnew\nsolve\n").stdout
    assert re.search(r"YOU WIN!\n.*\nFinal score: 64\nNext: A\+B\nError: the game is over", output)
    assert re.search("Next: hint\nError: the game is over.*\nNext: new\nSeed: 1\n", output)
    assert output.endswith("Final score: 0\nNext: quit\n")


@pytest.mark.parametrize(
    ("script", "status", "objection"),
    [
        (f"# fine\n{ANSWER}\n\n# and a last comment\n", 0, ""),
        ("A+B\n", 0, ""),
        ("A+B+C+D\n", 0, ""),
        (f"\nA+A\n{ANSWER}\n", 1, "line 2 is a mistake"),
        (f"{ANSWER}\n\nA+B\n", 1, "line 3 was left unread"),
        ("quit\nA+B", 1, "line 2 was left unread"),
    ],
)
def test_strict(script, status, objection):
    done = run(f"{HAND} --strict", script)
    assert (done.returncode, objection in done.stderr) == (status, True)
    assert run(HAND, script).stdout.startswith(done.stdout)
    assert "mistake" not in objection or done.stdout.splitlines()[-1].startswith("Error: ")


@pytest.mark.parametrize(
    ("command", "farewell"),
    [("solitaire --seed 42", "GAME OVER! Final score: 10\n"), ("game24 --seed 1 --rounds 2", "")],
)
def test_only_solitaire_gives_a_final_score_to_a_saved_game(command, farewell):
    reply = play(command, "hint", "AC" if farewell else "ok", "quit")
    assert re.fullmatch(f"quit\n{farewell}Your game is saved. To go on: .*\n", reply)


def test_the_clock_runs_only_while_the_game_is_on_show():
    now = [100]
    session = session_for(dealt(solitaire, 42), clock=lambda: now[0])
    now[0] += 5
    session.send("3")
    session.run_clock(False)
    now[0] += 30
    session.send("look")
    now[0] += 30
    session.run_clock(True)
    now[0] += 2
    assert (session.game.seconds, session.seconds) == (5, 7)
    reply_to(session, "new; 3")
    assert session.game.seconds == 0


@each_game
def test_help_has_the_specified_game_first_and_every_flag_its_opposite(game):
    text = run(f"{game} --help").stdout
    assert re.findall(r"(?m)^(\w.*):$", text)[:2] == ["The specified game", "Variations"]
    assert max(map(len, text.split("\n"))) <= 80
    lone = re.findall(r"(?m)^  (--[\w-]+)(?:  |$)", text)
    assert set(lone) <= {"--remember", "--version"}


def test_remembered_options_apply_only_to_a_game_at_a_terminal():
    scripted = run("solitaire --seed 42").stdout
    play("solitaire --seed 7 --no-decks --draw 1 --passes unlimited --remember")
    screen = play("solitaire --seed 42 --passes 2")
    assert screen.startswith("Remembered: --draw 1 --no-decks\nSeed: 42\nType help")
    assert "Pass: 1 of 2" in screen
    assert "Cards in deck: 23   Pass: 1 of unlimited" in play("solitaire", "3")
    assert "Shuffled deck" in play("solitaire --decks")
    assert play("solitaire --resume").startswith("Remembered: --no-decks\n")
    assert run("solitaire --seed 42").stdout == scripted
    assert play("solitaire solve --seed 46", status=1) == "# unwinnable\n"
    assert "Remembered" not in play("rummy")
    assert "Shuffled deck" in play("solitaire --remember")
    assert "Remembered" not in play("solitaire")


def test_a_remembered_option_gives_way_to_one_that_it_cannot_go_with():
    run("solitaire --winnable --plain --remember")
    assert play("solitaire --deck 'AH ...'").startswith("Remembered: --plain\n")


@pytest.mark.parametrize(
    ("remembered", "command", "opening"),
    [
        ("rummy --jokers 2 --ace-high", f"rummy --deck '{WHOLE_DECK}'", "--ace-high"),
        ("rummy --jokers 1", "rummy --deck 'JK ...'", "--jokers 1"),
        ("game24 --rounds 200 --chances 2", "game24 --max 6", "--chances 2"),
        ("game24 --rounds 900 --stay", "game24 --level hard", "--stay"),
    ],
    ids=lambda text: text[:20],
)
def test_a_remembered_rule_gives_way_where_the_game_would_refuse_it(remembered, command, opening):
    run(f"{remembered} --remember")
    option = remembered.split()[1]
    notice = "" if option in opening else f"The remembered {option} does not suit this game.\n"
    assert play(command).startswith(f"{notice}Remembered: {opening}\nSeed: ")


def test_a_name_that_has_become_a_word_costs_no_other_remembered_option(home):
    home.mkdir()
    (home / "game24.json").write_text('{"players": "red,hint", "rounds": 2}')
    assert re.match("The remembered --players .*\nRemembered: --rounds 2\n", play("game24"))


@pytest.mark.parametrize(
    ("stored", "notice"),
    [
        ('"strict": true', ""),
        ('"draw": 2', "The remembered 'draw' is damaged or out of date.\n"),
        ('"gone": 1', "The remembered 'gone' is damaged or out of date.\n"),
        ('"seed": 1', "The remembered 'seed' is damaged or out of date.\n"),
        ('"plain": "x"', "The remembered 'plain' is damaged or out of date.\n"),
        ('"passes": null', "The remembered 'passes' is damaged or out of date.\n"),
    ],
)
def test_an_option_that_cannot_be_used_costs_no_other(stored, notice, home):
    home.mkdir()
    (home / "solitaire.json").write_text(f'{{{stored}, "decks": false}}')
    assert play("solitaire").startswith(f"{notice}Remembered: --no-decks\nSeed: ")


def test_strict_is_not_remembered():
    assert run("rummy --strict --stay --remember").stderr == "Remembered: --stay\n"


def test_options_that_are_refused_are_not_remembered():
    assert run("game24 --level hard --rounds 900 --remember").returncode == 2
    assert "Remembered" not in play("game24")


@pytest.mark.parametrize(
    "text",
    ["", "[1]", "[" * 9000],
    ids=lambda text: text[:20],
)
def test_a_damaged_settings_file_is_one_line(text, home):
    home.mkdir()
    (home / "solitaire.json").write_text(text)
    assert re.match(
        "The remembered options are not used: .*\nSeed: 42\n", play("solitaire --seed 42")
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_window_that_could_not_open_is_not_remembered():
    assert run("game24 --gui --remember", DISPLAY="").returncode == 2
    assert "Remembered" not in play("game24")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_remembered_window_gives_way_to_the_terminal(home, monkeypatch):
    home.mkdir()
    (home / "game24.json").write_text('{"gui": true, "rounds": 2}')
    monkeypatch.setenv("DISPLAY", "")
    assert re.match("No window can be opened.*\nRemembered: --rounds 2\nSeed: ", play("game24"))
    assert play("game24 --gui", status=2).startswith("Error: ")
