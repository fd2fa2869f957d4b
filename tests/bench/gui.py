"""This benchmark times mouse events in the windows, and prints the table in docs/gui.md."""

import statistics
from collections import defaultdict
from time import process_time

from timing import timed

import game24
import rummy
import solitaire
from cardkit import Mistake

from sessions import dealt, solved
from window_driver import WindowDriver, spots_of

SEEDS = range(700_001, 700_004)
DRAG_FRAMES = 8


def windows():
    print("| Event | Count | Median | 95% | Worst | CPU, median | CPU, 95% |\n" + "|---" * 7 + "|")
    for name, play in (("solitaire", _solitaire), ("rummy", _rummy), ("game24", _game24)):
        times = defaultdict(list)
        try:
            for seed in SEEDS:
                play(seed, times)
        except Mistake as no_display:
            print(f"skipped: {no_display}")
            return
        for event, pairs in times.items():
            elapsed, cpu = map(_summary, zip(*pairs, strict=True))
            cells = [f"{name}, {event}", f"{len(pairs):,}", *elapsed, *cpu[:2]]
            print(f"| {' | '.join(cells)} |")


def _summary(seconds):
    centiles = statistics.quantiles([1000 * each for each in seconds], n=100, method="inclusive")
    return [f"{ms:.1f}" for ms in (centiles[49], centiles[94], 1000 * max(seconds))]


def _shown(driver, event, pixel):
    """Return the time until the display has drawn an event's result, and the CPU time in that."""

    def show():
        driver.mouse(event, pixel)
        driver.root.update_idletasks()
        driver.root.winfo_pointerxy()  # The display answers only when it has caught up.

    start = process_time()
    return timed(show), process_time() - start


def _gesture(driver, times, start, end=None):
    """Make a move by a click, or by a drag to the end."""
    (x, y), (end_x, end_y) = driver.spot(start), driver.spot(end or start)
    events = len(driver.game.record)
    driver.mouse("Button-1", (x, y))
    for frame in range(1, DRAG_FRAMES + 1) if end else ():
        pixel = x + (end_x - x) * frame // DRAG_FRAMES, y + (end_y - y) * frame // DRAG_FRAMES
        times["a frame of a drag"].append(_shown(driver, "B1-Motion", pixel))
    times["a move"].append(_shown(driver, "ButtonRelease-1", (end_x, end_y)))
    assert len(driver.game.record) > events
    driver.wait()
    if driver.window.ended:
        driver.press("Return")


def _solitaire(seed, times):
    driver = WindowDriver(game := dealt(solitaire, seed, winnable=True))
    deck = driver.spot("back-0-0-2")
    for move in solved(game).moves:
        _gesture(driver, times, *(spots_of(move, game.board) if move.card else [deck]))
    driver.close()


def _rummy(seed, times):
    driver = WindowDriver(game := dealt(rummy, seed, opponent="expert", rounds=3))
    discard = driver.spot(f"card-{game.table.discards.peek()}")
    while not game.is_over:
        move = rummy.hint(game.view)
        if game.table.picked:
            _gesture(driver, times, f"card-{move.card}", discard)
        else:
            _gesture(driver, times, discard if move == "discard" else "pack")
    driver.close()


def _game24(seed, times):
    driver = WindowDriver(game := dealt(game24, seed=seed, rounds=5))
    while not game.is_over:
        left, operator, right = game24.hint(game.view)
        driver.click(f"card-{left}", f"operator-{'+-*/'.index(operator)}")
        _gesture(driver, times, f"card-{right}")
    driver.close()
