"""Whole games in the real windows, by their own events."""

import os
import shlex
import sys

import pytest

import game24
import rummy
from cardkit.saving import store
from rummy.grouping import grouped
from rummy.players import classic

from harness import run
from sittings import driver_for, written


class Player:
    """Someone at a window, with a mouse, a keyboard and eyes."""

    def __init__(self, window):
        self.window, self.root, self.canvas = window, window.root, window.canvas
        self.root.wait_visibility()
        self.root.focus_force()
        self.root.update()

    def click(self, *tags):
        for tag in tags:
            left, top, _, bottom = self.canvas.bbox(tag)
            self.canvas.event_generate("<Button-1>", x=left + 16, y=(top + bottom) // 2)
            self.root.update()

    def press(self, *keys):
        for key in keys:
            self.root.event_generate(f"<KeyPress-{key}>")
            self.root.update()

    def sees(self):
        items = (item for item in self.canvas.find_all() if self.canvas.type(item) == "text")
        return "\n".join(self.canvas.itemcget(item, "text") for item in items)


@pytest.fixture
def sit_down():
    try:
        import tkinter

        root = tkinter.Tk()
    except Exception as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"the windows need tkinter and a display: {error}")
    from game24.window import GameWindow as Window24
    from rummy.window import GameWindow as RummyWindow

    def open_window(game):
        kind = Window24 if game.program == "game24" else RummyWindow
        return Player(kind(root, driver_for(game, saves=True)))

    yield open_window
    root.destroy()


def new_game24():
    return game24.new_game(cards="3H 4D AS 9C")


def new_rummy():
    return rummy.new_game(42, ace_high=True, jokers=2, opponent="expert")


def test_game24_by_mouse(sit_down):
    player = sit_down(new_game24())
    for first, second in ("AB", "CD", "EF"):
        player.click(f"card-{first}", "operator0", f"card-{second}")
    assert "TRY AGAIN!" in player.sees()
    assert "Chances: 2" in player.sees()
    player.click("card-A", "operator1", "card-B", "Undo", "Hint")
    assert "Hint: " in player.sees()
    player.click("card-B", "operator0", "card-C")
    assert "E: 5" in player.sees()
    player.click("card-A", "operator2", "card-E", "card-F", "operator0", "card-D")
    assert "YOU WIN!" in player.sees()
    assert [game.result for game in store.summaries("game24")] == ["won"]


def test_game24_by_keyboard(sit_down):
    player = sit_down(new_game24())
    player.press("F1")
    assert "a whole answer" in player.sees()
    player.press("Escape", "a", "plus", "a", "Return")
    assert "A is used twice" in player.sees()
    player.press("a", "plus", "b", "Return", "F5", "9", "9", "BackSpace", "plus", "3", "x")
    player.press("parenleft", "4", "plus", "1", "parenright", "Return")
    assert "YOU WIN!" in player.sees()
    player.press("F2", "F6")
    assert "Solution: " in player.sees()


@pytest.mark.parametrize("uses_mouse", [True, False])
def test_a_whole_game_of_rummy(sit_down, uses_mouse):
    player = sit_down(new_rummy())
    game = player.window.game
    while not game.is_over:
        assert not player.canvas.find_withtag("computer-face")
        source = "discard" if classic.takes_discard(game.view) else "pack"
        player.click(source) if uses_mouse else player.press(source[0])
        card, before = classic.throw(game.view), len(game.record)
        if uses_mouse:
            player.click(f"card-{card}")
        else:
            place = [held for group in grouped(game.view.hand, True) for held in group].index(card)
            player.press(*["Right"] * (place + 1), "Return")
        assert written(game)[before] == f"throw {card}"
        assert game.is_over or "The computer picks" in player.sees()
    assert player.canvas.find_withtag("computer-face")
    assert ("YOU WIN!", "THE COMPUTER WINS!")[game.table.winner] in player.sees()
    player.press("F2", "h")
    assert "Hint: " in player.sees()


def test_the_layout_follows_the_window(sit_down):
    player = sit_down(new_rummy())
    before = player.canvas.bbox("pack")
    player.root.geometry("480x340")
    while player.canvas.winfo_width() != 480:
        player.root.update()
    after = player.canvas.bbox("pack")
    assert after[2] - after[0] < 0.6 * (before[2] - before[0])
    player.click("pack")
    assert written(player.window.game) == ["pack"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_and_no_tkinter_are_one_line_each():
    pytest.importorskip("tkinter")
    assert "no display" in run("rummy --gui", DISPLAY="").stderr
    script = "import sys; sys.modules['tkinter'] = None; from game24.cli import main; main()"
    done = run(shlex.join([sys.executable, "-c", script, "--gui"]))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no tkinter" in done.stderr
