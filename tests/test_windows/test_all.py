"""What the three windows have in common."""

import signal
import sys

import pytest

import game24
import rummy
import solitaire

from harness import run
from sessions import dealt, solved, written

GAMES = {game.__name__: game for game in (game24, rummy, solitaire)}
CONTROL = 0x4
COMMAND = 0x20000 if sys.platform == "win32" else 0x8  # Alt, where there is no Command key.


@pytest.fixture(params=GAMES)
def driver(request, open_window):
    return open_window(dealt(GAMES[request.param], seed=42), notices=["Remembered: --gui"])


def test_nothing_is_played_with_control_or_command_held(driver):
    drawing, events = driver.drawing(), written(driver.game)
    for state in (CONTROL, COMMAND):
        driver.press(*"pdhfa71", "space", "Return", "F2", "F3", "F6", state=state)
        driver.click("Hint", state=state)
    assert (driver.drawing(), written(driver.game)) == (drawing, events)


def test_remembered_options_help_and_statistics_are_shown(driver):
    assert driver.text("message") == "Remembered: --gui"
    hint, events = driver.spot("Hint"), written(driver.game)
    for button, text in (("Help", "Enter plays it"), ("Stats", "Played: 0")):
        driver.click(button)
        assert text in driver.text("page")
        driver.click(hint)  # It only closes the page.
        assert (driver.text("page"), written(driver.game)) == ("", events)


@pytest.mark.parametrize("size", [(640, 480), (1200, 500)])
def test_everything_fits_the_window(driver, size):
    driver.resize(*size)
    driver.click("Hint", "Help")
    for name, piece in driver.window.scene.pieces.items():
        if driver.text(name) and not name.startswith("card"):
            left, top, right, bottom = driver.canvas.bbox(name)
            scale = driver.window.scene.scale
            assert min(left, top, size[0] - right, size[1] - bottom) >= -2, name
            assert right - left <= piece.box.width * scale + 10, name
            assert bottom - top <= piece.box.height * scale + 10, name


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("root.event_generate('<Control-q>')", 0),
        ("root.tk.eval(root.protocol('WM_DELETE_WINDOW'))", 0),
        ("root.destroy()", 0),
        (f"signal.raise_signal({signal.SIGINT:d})", 130),
        (f"signal.raise_signal({signal.SIGTERM:d})", 130),
        ("signal.raise_signal(getattr(signal, 'SIGHUP', signal.SIGTERM))", 130),
    ],
)
def test_however_the_window_closes_the_game_is_left_properly(open_window, ending, status):
    open_window(dealt(solitaire, 1))  # Skips, if there is no display.
    script = f"""
import signal, tkinter
from solitaire.cli import main
def mainloop(root):
    root.wait_visibility(); root.focus_force(); root.update()
    root.event_generate('<KeyPress-f>')
    root.after(0, lambda: {ending})
    tkinter.Misc.mainloop(root)
tkinter.Tk.mainloop = mainloop
main()"""
    done = run(["python", "-c", script, "--gui"])
    assert (done.returncode, done.stderr) == (status, "")
    assert done.stdout == "Your game is saved. To go on: solitaire --resume 1\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_what_is_missing_is_named_in_one_line():
    pytest.importorskip("tkinter", exc_type=ImportError)
    no_tcl = """
import tkinter
def refuse(*_): raise tkinter.TclError("Can't find a usable init.tcl in the following directories")
tkinter._tkinter.create = refuse"""
    for setup, cause in (
        ("", "no display"),
        ("import sys; sys.modules['tkinter'] = None", "no tkinter"),
        (no_tcl, "Tcl/Tk library is missing"),
    ):
        script = f"{setup}\nfrom solitaire.cli import main; main()"
        done = run(["python", "-c", script, "--gui"], DISPLAY="")
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert cause in done.stderr


def test_a_window_opens_at_the_size_that_it_was_left_at(open_window, home, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    driver = open_window(dealt(game24, seed=1))
    usual = driver.size
    driver.resize(700, 500)
    driver.root.after(0, driver.window.close)
    driver.window.run()
    assert open_window(dealt(game24, seed=1)).size == (700, 500)
    for size in ("[700", "[1, 1]", "[700, 99999]", "[-700, 500]", "[700.5, 500]", '"700x500"'):
        (home / "game24-window.json").write_text(f'{{"size": {size}}}')
        assert open_window(dealt(game24, seed=1)).size == usual, size


@pytest.mark.parametrize(
    ("name", "options", "dim"),
    [
        ("solitaire", {}, "Undo Redo Restart Retry"),
        ("rummy", {}, "Review"),
        ("game24", {}, "Undo Restart Review operator-0 operator-1 operator-2 operator-3"),
        ("game24", {"players": 2, "any_hand": True}, "Pass Undo Restart Impossible Review"),
    ],
)
def test_a_button_that_can_only_refuse_is_dim(open_window, name, options, dim):
    assert open_window(dealt(GAMES[name], seed=42, **options)).dim_buttons() == set(dim.split())


@pytest.mark.parametrize("name", GAMES)
def test_the_clock_stops_while_the_window_is_hidden(open_window, name):
    now = [0]
    driver = open_window(dealt(GAMES[name], seed=42), clock=lambda: now[0])
    now[0] = 5
    driver.root.withdraw()
    driver.wait(lambda: not driver.root.winfo_viewable())
    now[0] = 105
    driver.root.deiconify()
    driver.wait(driver.root.winfo_viewable)
    now[0] = 107
    assert driver.session.seconds == 7


@pytest.mark.parametrize("name", GAMES)
def test_the_daily_deal_is_named_and_ends_with_a_line_to_show_a_friend(open_window, name):
    game = dealt(GAMES[name], seed=42)
    line = list(solved(game).moves) if name == "solitaire" else []
    for move in line[:-1]:
        game.play(move)
    driver = open_window(game, day=20270102)
    assert driver.text("heading").startswith("Daily deal 2027-01-02\n")
    while not game.is_over:
        driver.window.send(str(line[-1] if line else GAMES[name].hint(game.view)))
    driver.press("F9", "Escape")
    assert driver.text("message").startswith(f"Daily {name} 2027-01-02: {game.result}, ")
    driver.press("F2")
    assert driver.text("heading").startswith("Seed 43\n")
