"""What all three commands do with options, pipes, terminals and bad input."""

import re
import subprocess

import pytest

from cardkit import DECK, __version__, format_cards
from cardkit.terminal import progress

from harness import GAMES, TIMEOUT, Terminal, environment, run, shell, words

each_game = pytest.mark.parametrize("game", GAMES)
WHOLE_DECK = format_cards(DECK)


@each_game
def test_help_version_and_module(game):
    assert "Examples:" in run(f"{game} --help").stdout
    assert run(f"{game} --version").stdout.startswith(f"{game} {__version__}")
    assert run(f"python -m {game} --seed 3").stdout == run(f"{game} --seed 3").stdout


@each_game
def test_the_default_seed_is_printed_and_gives_the_same_deal(game):
    output = run(game).stdout
    assert run(f"{game} --seed {output.split()[1]}").stdout == output


@each_game
def test_a_game_loads_nothing_that_it_does_not_need(game):
    loaded = run(f"python -X importtime -m {game} --seed 1").stderr.split()
    assert not {"tkinter", "sqlite3", "multiprocessing", *GAMES}.intersection(loaded) - {game}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"solitaire --deck '{WHOLE_DECK.replace(' 5D', '')}'", "5D is missing"),
        (f"solitaire --deck '{WHOLE_DECK.replace('5D', '6D')}'", "6D is given twice"),
        (f"rummy --deck '{WHOLE_DECK.replace('5D', '5X')}'", "'5X' is not a card"),
        (f"rummy --deck '{WHOLE_DECK} JK'", "JK is one joker too many"),
        (f"rummy --jokers 1 --deck '{WHOLE_DECK}'", "JK is missing"),
        (f"solitaire --winnable --deck '{WHOLE_DECK}'", "cannot go with --deck"),
        ("solitaire --seed -1", "--seed"),
        ("solitaire --seed \u0664\u0662", "not a whole number"),
        ("solitaire --passes 0", "--passes"),
        ("solitaire --draw 2", "--draw"),
        ("solitaire --draw 1 solve", "--draw comes before solve"),
        ("solitaire solve --seconds nan", "--seconds"),
        ("solitaire survey", "either a file of decks or --seeds"),
        ("solitaire survey --seeds 9-1", "rising range"),
        ("solitaire survey no-such-file", "no-such-file"),
        ("game24 --cards '1 2 3'", "four cards, not 3"),
        ("game24 --cards '1 2 3 14'", "'14' is not a card"),
        ("game24 --cards '3H 3H 4 5'", "3H is given twice"),
        ("game24 --cards '1 2 3 JK'", "joker"),
        ("game24 --level hard --rounds 401", "at most 400"),
        ("game24 --resume --seed 1", "cannot take --seed"),
        ("game24 --cards 3 3 8 8", "in quotes"),
        ("game24 --resume", "no unfinished game24 game"),
        ("game24 stats '\x1b[2J'", "unexpected extra argument"),
        ("rummy --daily --seed 0", "--daily cannot go with --seed"),
        ("rummy --daily --resume", "cannot take --daily"),
        ("rummy --gui --plain", "--gui cannot go with --plain"),
        ("rummy --jokers 3", "--jokers"),
        ("rummy check AS 2S", "ten cards, not 2"),
        ("rummy check AS AS 2S 3S 4S 5S 6S 7S 8S 9S", "AS is given twice"),
        ("rummy check JK JK JK 3S 4S 5S 6S 7S 8S 9S", "at most 2"),
    ],
    ids=lambda text: text[:32],
)
def test_bad_options_get_one_line(command, cause):
    done = run(command)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(rf"Error: .*{re.escape(cause)}.*\n", done.stderr)
    assert "\x1b" not in done.stderr


@each_game
def test_junk_is_a_mistake_like_any_other(game):
    junk = [b"\x80\xff\xfe", b"\x1b[2J\x00", "\u0663".encode(), "\u202e".encode(), b"3" * 1001]
    output = run(f"{game} --seed 1", b"\n".join(junk) + b"\n").stdout
    assert re.findall("Error: (.*)", output) == [
        "that line is not UTF-8 text",
        "that line has a control character (U+001B)",
        "write numbers with the digits 0 to 9",
        "that line has a control character (U+202E)",
        "a line holds at most 1,000 characters",
    ]
    assert output.replace("\n", "").isprintable()


def test_a_huge_line_is_not_held_in_memory():
    line = "head -c 600000000 /dev/zero; printf '\\nB+C\\n'"
    output = shell(f"({line}) | (ulimit -v 200000; game24 --cards '3 4 1 9')").stdout
    assert output.count("Error: ") == 1
    assert "E = 4 + 1 = 5" in output


@pytest.mark.parametrize(
    "command", ["solitaire", "game24 solve --all", "solitaire survey --seeds 42-999999 --jobs 2"]
)
def test_a_closed_pipe_ends_quietly(command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(words(command), **pipes, env=environment()) as process:
        process.stdout.close()
        process.stdout = None
        _, errors = process.communicate(b"help\n", timeout=TIMEOUT)
    assert process.returncode == 1
    assert not re.search(b"Error|Exception", errors)


def test_a_closed_input_is_an_empty_script():
    assert shell("rummy <&-").returncode == 0


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [
        (">/dev/full", "Error: No space left on device\n"),
        (">&-", "Error: standard output is closed\n"),
        (">/dev/full 2>&1", ""),
    ],
)
@pytest.mark.parametrize(
    "command", ["rummy", "game24 --help", "game24 solve 1 1 1 1", "solitaire solve --seed 46"]
)
def test_output_that_cannot_be_written_is_a_failure_and_not_a_no(command, redirection, cause):
    done = shell(f"{command} {redirection}")
    assert (done.returncode, done.stderr) == (2, cause)


@pytest.mark.parametrize("failure", ["MemoryError", "ChildProcessError('a worker was lost')"])
def test_a_failure_of_the_system_is_one_line(failure, tmp_path):
    script = tmp_path / "failing.py"
    script.write_text(
        f"from game24 import cli\ndef fail(*_): raise {failure}\ncli.solutions = fail\ncli.main()"
    )
    done = run(["python", script, "solve", "1 1 1 1"])
    assert done.returncode == 2
    assert re.fullmatch("Error: (there is not enough memory|a worker was lost)\n", done.stderr)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_script_as_windows_saves_it(encoding):
    script = "4 × 6\r\n".encode(encoding) + "undo\r\n".encode(encoding)
    command = 'game24 --cards "4 6 1 1"'
    assert run(command, script).stdout == run(command, "4 × 6\nundo\n").stdout


def test_output_is_utf8_in_any_locale():
    assert "3 of ♦" in run("rummy --seed 42", LC_ALL="C", PYTHONIOENCODING="cp1252").stdout


def test_end_of_input_in_mid_dialogue_is_quit():
    done = run("solitaire --seed 42", "2\n6S")
    assert done.stdout.endswith("To pile: quit\nGAME OVER! Final score: 0\n")
    assert done.returncode == 0


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_ctrl_d_in_mid_dialogue(key, status):
    with Terminal("solitaire --seed 42") as terminal:
        terminal.read()
        assert terminal.type("2").endswith("Move: ")
        terminal.interrupt() if key == "\x03" else terminal.press(key)
        terminal.read()
        assert terminal.status() == status


@each_game
def test_colour_only_on_a_terminal_that_wants_it(game):
    for option, variables, wanted in [
        ("", {}, True),
        ("", {"NO_COLOR": "1"}, False),
        ("--plain", {}, False),
    ]:
        with Terminal(f"{game} --seed 42 {option}", **variables) as terminal:
            assert ("\x1b" in terminal.read()) == wanted


def test_a_terminal_has_line_editing_and_history():
    pytest.importorskip("readline")
    with Terminal("solitaire --seed 42") as terminal:
        terminal.read()
        assert "Cards in deck: 21" in terminal.type("4\x7f3")
        terminal.press("\x1b[A\n")
        assert "Cards in deck: 18" in terminal.read(until="Cards in deck: .*\n")


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [("game24", "restrat", "restart"), ("rummy", "pakc", "pack"), ("solitaire", "hnit", "hint")],
)
def test_a_mistyped_word_suggests_a_command(game, typed, meant):
    assert f"did you mean {meant}?" in run(game, typed).stdout


def test_shell_completion():
    assert "complete " in run("rummy", _RUMMY_COMPLETE="bash_source").stdout
    words = {"COMP_WORDS": "rummy --opponent ex", "COMP_CWORD": "2"}
    assert run("rummy", _RUMMY_COMPLETE="bash_complete", **words).stdout == "plain,expert\n"


def test_a_game_may_order_its_options_freely_and_go_without_a_window(tmp_path):
    script = tmp_path / "game.py"
    script.write_text(
        "import click, rummy\n"
        "from cardkit.command import launch, options, program\n"
        "from rummy.dialogue import RummyDialogue\n"
        "@click.group(cls=program.Program)\n"
        "@options.for_launch\n"
        "@options.number('--jokers', 0, default=0)\n"
        "@options.seed\n"
        "def main(**values): launch.launch(values, rummy.Rummy, rummy.new_game, RummyDialogue)\n"
        "main()"
    )
    page = run(["python", script, "--help"]).stdout
    assert re.search(
        r"specified game:\n  --seed.*\n\nVariations:\n  --jokers.*\n\nComing back:", page
    )
    assert "--gui" not in page
    assert run(["python", script, "--seed", "4"]).stdout == run("rummy --seed 4").stdout


@pytest.mark.parametrize(("seconds_each", "logged"), [(0.09, 0), (0.25, 7), (5, 10)])
def test_a_pipe_gets_progress_only_after_two_seconds(seconds_each, logged, monkeypatch, capsys):
    done = []
    monkeypatch.setattr(progress, "monotonic", lambda: seconds_each * len(done))
    for result in progress.with_progress(range(20), 20, "games"):
        done.append(result)
    assert len(capsys.readouterr().err.splitlines()) == logged
