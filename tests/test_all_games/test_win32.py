"""What is different in a Windows console."""

import subprocess
import sys

import pytest

from harness import GAMES, environment, in_windows_console, run, words

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")


@pytest.mark.parametrize("game", GAMES)
def test_colour_leaves_the_text_as_it_is(game):
    shown = in_windows_console(f"{game} --seed 42 --no-notes", "quit")
    assert shown["red"]
    assert (
        shown["text"].rpartition(": quit")[0]
        == run(f"{game} --seed 42").stdout.rpartition(": quit")[0]
    )


def test_only_the_red_cards_are_red_and_only_if_colour_is_wanted():
    command = "solitaire --seed 42 --no-decks"
    assert in_windows_console(command, "quit")["red"] == ["7D", "KH", "3H"]
    assert in_windows_console(command, "quit", NO_COLOR="1")["red"] == []


def test_a_suit_can_be_typed():
    shown = in_windows_console("rummy --seed 42 --plain", "discard", "K♠", "quit")
    assert "Throw: K♠\nThe computer " in shown["text"]


def test_ctrl_z_ends_the_input():
    shown = in_windows_console("solitaire --seed 42", "\x1a")
    assert (shown["status"], shown["text"].endswith("GAME OVER! Final score: 0\n")) == (0, True)


def test_nul_is_a_script_and_not_a_person(home):
    dealt_won = words("rummy --seed 4 --jokers 2 --ace-high")
    nul = subprocess.DEVNULL
    subprocess.run(dealt_won, stdin=nul, stdout=nul, env=environment(), check=True)
    assert not home.exists()
