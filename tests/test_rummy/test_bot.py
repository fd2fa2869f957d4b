"""Players in someone's own Python file."""

import re

import pytest

from rummy import Rules, match
from rummy.bot import Bot

from harness import run
from rummy_games import seen


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_file_plays_as_the_player_that_it_copies(jobs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text("from rummy.players.classic import takes_discard, throw")
    done = run(f"rummy match bot.py classic --games 10 --seed 1 --jobs {jobs}")
    assert done.stdout.startswith("bot.py wins 50.0% ")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (
            "takes_discard = throw = lambda view: 1 / 0",
            "discard at line 1 of bot.py: Zero",
        ),
        (
            "takes_discard = bool; throw = lambda view: exit()",
            "throw at line 1 of bot.py: System",
        ),
        ("takes_discard = bool; throw = lambda view: view.unseen()[0]", "does not hold"),
        ("takes_discard = bool; throw = lambda view: '\\x1b[2J'", "'\\x1b[2J' to throw"),
        ("takes_discard = bool", "no attribute 'throw'"),
        ("\ndef", "could not be loaded: SyntaxError: invalid syntax (bot.py, line 2)"),
        ("import json\n\njson.loads('')", "could not be loaded at line 3 of bot.py: JSON"),
        ("takes_discard = throw = lambda view: None", "answered 'None' to takes_discard"),
    ],
)
@pytest.mark.parametrize("players", ["bot.py classic", "classic bot.py --jobs 2"])
def test_a_faulty_file_ends_the_match_in_one_line(source, cause, players, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(source)
    done = run(f"rummy match {players} --seed 1")
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(rf"(Seed: 1\n)?Error: bot.py .*{re.escape(cause)}.*\n", done.stderr)


def test_a_file_that_returns_the_hint_plays_as_the_expert(tmp_path):
    (bot := tmp_path / "bot.py").write_text("import rummy; takes_discard = throw = rummy.hint")
    as_file, by_name = (
        [match.result((name, "classic"), Rules(), 1, game) for game in range(8)]
        for name in (str(bot), "expert")
    )
    assert as_file == by_name


def test_a_bot_imports_from_its_folder_and_prints_to_standard_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "bots").mkdir()
    (folder / "style.py").write_text("from rummy.players.classic import takes_discard, throw")
    (folder / "bot.py").write_text(
        "import style; print('loaded'); throw = style.throw\n"
        "takes_discard = lambda view: print('thinking') or style.takes_discard(view)"
    )
    done = run("rummy match bots/bot.py classic --games 4 --seed 1 --jobs 2")
    assert re.fullmatch(r"bots/bot.py wins 50.0% .*\n", done.stdout)
    assert "loaded" in done.stderr
    assert "thinking" in done.stderr


def test_two_bots_each_keep_their_own_file_of_one_name(tmp_path):
    for card in ("AS", "2S"):
        (folder := tmp_path / card).mkdir()
        (folder / "style.py").write_text(f"thrown = ['{card}']")
        (folder / "bot.py").write_text(
            "def throw(view):\n import style\n style.thrown *= 2\n return style.thrown"
        )
    bots = [Bot(str(tmp_path / card / "bot.py")) for card in ("AS", "2S")]
    answers = [" ".join(bot.throw(seen(""))) for bot in bots * 2]
    assert answers == ["AS AS", "2S 2S", "AS AS AS AS", "2S 2S 2S 2S"]
