"""The windows, from a mouse event until the display has drawn its result."""

import statistics
from collections import defaultdict
from time import process_time

from timing import timed

import game24
import rummy
import solitaire
from cardkit import Mistake

from sessions import dealt, solved
from window_driver import Player, spots_of

SEEDS = range(700_001, 700_004)
DRAG_FRAMES = 8


def windows():
    for name, play in (("solitaire", _solitaire), ("rummy", _rummy), ("game24", _game24)):
        times = defaultdict(list)
        try:
            for seed in SEEDS:
                play(seed, times)
        except Mistake as no_display:
            print(f"skipped: {no_display}")
            return
        for kind, pairs in times.items():
            wall, cpu = map(_summary, zip(*pairs, strict=True))
            print(f"{name}, {kind}, of {len(pairs)}: {wall}; CPU {cpu}")


def _summary(seconds):
    centiles = statistics.quantiles([1000 * each for each in seconds], n=100, method="inclusive")
    return f"median {centiles[49]:.1f}, 95% {centiles[94]:.1f}, worst {1000 * max(seconds):.1f} ms"


def _shown(player, event, pixel):
    """The time that passes, and this process's own share of it."""

    def show():
        player.mouse(event, pixel)
        player.root.update_idletasks()
        player.root.winfo_pointerxy()  # The display answers only when it has caught up.

    start = process_time()
    return timed(show), process_time() - start


def _gesture(player, times, start, end=None):
    """A click, or a drag to the end, that makes a move."""
    (x, y), (end_x, end_y) = player.spot(start), player.spot(end or start)
    events = len(player.game.record)
    player.mouse("Button-1", (x, y))
    for frame in range(1, DRAG_FRAMES + 1) if end else ():
        pixel = x + (end_x - x) * frame // DRAG_FRAMES, y + (end_y - y) * frame // DRAG_FRAMES
        times["drag frame"].append(_shown(player, "B1-Motion", pixel))
    times["move"].append(_shown(player, "ButtonRelease-1", (end_x, end_y)))
    assert len(player.game.record) > events
    player.wait()
    if player.window.is_paused:
        player.press("Return")


def _solitaire(seed, times):
    player = Player(game := dealt(solitaire, seed, winnable=True))
    deck = player.spot("back-0-0-2")
    for move in solved(game).moves:
        _gesture(player, times, *(spots_of(move, game.board) if move.card else [deck]))
    player.leave()


def _rummy(seed, times):
    player = Player(game := dealt(rummy, seed, opponent="expert", rounds=3))
    discard = player.spot(f"card-{game.table.discards.peek()}")
    while not game.is_over:
        move = rummy.hint(game.view)
        if game.table.picked:
            _gesture(player, times, f"card-{move.card}", discard)
        else:
            _gesture(player, times, discard if move == "discard" else "pack")
    player.leave()


def _game24(seed, times):
    player = Player(game := dealt(game24, seed=seed, rounds=5))
    while not game.is_over:
        left, operator, right = game24.hint(game.view)
        player.click(f"card-{left}", f"operator-{'+-*/'.index(operator)}")
        _gesture(player, times, f"card-{right}")
    player.leave()
