"""Speed as a player or a script meets it."""

import os
import random
import sqlite3
import statistics
import subprocess
import sys
from collections import defaultdict
from contextlib import closing

from timing import process_seconds, report, timed

from cardkit import LinkedQueue, LinkedStack, bubble_sort, merge_sort, shuffled
from cardkit.play.dialogue import Look
from cardkit.saving import store
from cardkit.saving.autosave import Autosave
from cardkit.shuffle import shuffled_deck

from harness import GAMES, Terminal, environment, play

EMPTY_COMMAND = "import click; click.command()(lambda: print(end='Card: ', flush=True))()"
SEEDS = range(700_001, 700_021)


def startup():
    def until_prompt(command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        start, processes = [], []

        def wait():
            processes.append(subprocess.Popen(command, env=environment(), **pipes))
            while not b"".join(start).endswith(b": "):
                start.append(processes[0].stdout.read(65536))

        seconds = timed(wait)
        processes[0].communicate()
        return seconds

    times = defaultdict(list)
    for seed in range(60):
        times["empty"].append(until_prompt([sys.executable, "-c", EMPTY_COMMAND]))
        for game in GAMES:
            times[game].append(until_prompt([game, "--seed", str(seed)]))
    for name, seconds in times.items():
        ratio = statistics.median(seconds) / statistics.median(times["empty"])
        print(f"{name}: {1000 * statistics.median(seconds):.1f} ms, {ratio:.2f} x an empty command")


def replies():
    """On a terminal, with every move saved. Each game is played by obeying its hints."""
    for command in (
        "game24 --rounds 9",
        "rummy",
        "rummy --opponent expert",
        "solitaire --winnable",
    ):
        times = defaultdict(list)
        for seed in SEEDS[:10]:
            with Terminal(f"{command} --seed {seed}", NO_COLOR="1") as terminal:
                screens, kind = [terminal.read()], "first "

                def type_line(line, screens=screens, terminal=terminal):
                    screens.append(terminal.type(line))

                while screens[-1].endswith(": "):
                    times[kind + "hint"].append(timed(type_line, "hint"))
                    move = screens[-1].split("Hint: ")[1].split("\n")[0]
                    seconds = timed(type_line, move)
                    if screens[-1].endswith(": "):  # The last reply includes the exit.
                        times[kind + "move"].append(seconds)
                    kind = ""
        for kind, seconds in times.items():
            report(f"{command}, {kind}", seconds)


def scripts():
    loops = {
        "game24 --seed 1": "A+B\nundo\n",
        "rummy --seed 1": "pile\nKX\n",
        "solitaire --seed 42 --passes unlimited": "3\n3\n3\nundo\n",
    }
    for command, loop in loops.items():
        small, large = (
            process_seconds(command.split(), loop * (lines // loop.count("\n")))
            for lines in (10_000, 100_000)
        )
        print(
            f"{command}: 10,000 lines {small:.2f} s, 100,000 {large:.2f} s, {large / small:.1f} x"
        )


def stats():
    play("solitaire --seed 42 --passes unlimited", *["3"] * 100)
    columns = "program, played, variant, result, is_over, score, had_help, setup, record"
    copy = f"INSERT INTO games ({columns}) SELECT {columns} FROM games ORDER BY number DESC LIMIT 1"
    for games in (1000, 10_000):
        with closing(sqlite3.connect(store.path())) as db, db:
            for _ in range(games - len(store.summaries("solitaire"))):
                db.execute(copy)
        for command in ("solitaire stats", "solitaire --resume"):
            report(f"{command}, {games} games", [process_seconds(command.split()) for _ in SEEDS])
    os.remove(store.path())


def library():
    report("python -c pass", [process_seconds([sys.executable, "-c", "pass"]) for _ in SEEDS])
    report(
        "import cardkit", [process_seconds([sys.executable, "-c", "import cardkit"]) for _ in SEEDS]
    )
    for size in (52, 520):
        items = random.Random(size).sample(range(size), size)
        for work in (bubble_sort, merge_sort, LinkedStack, LinkedQueue):
            report(f"{work.__name__} of {size}", [timed(work, items) for _ in SEEDS])
        report(f"shuffled of {size}", [timed(shuffled, items, seed) for seed in SEEDS])


def windows():
    import tkinter

    from game24 import dialogue as dialogue24
    from game24 import game as game24
    from game24.window import GameWindow as Window24
    from rummy.dialogue import RummyDialogue
    from rummy.game import Rules, Rummy
    from rummy.window import GameWindow as RummyWindow

    first = game24.Game24(1, game24.Rules())
    first.start_round()
    for kind, dialogue in (
        (Window24, dialogue24.Game24Dialogue(first, Look.PICTURES)),
        (RummyWindow, RummyDialogue(Rummy(1, shuffled_deck(1), Rules(), "expert"), Look.PICTURES)),
    ):
        try:
            root = tkinter.Tk()
        except tkinter.TclError:
            print("skipped: no display")
            return
        window, seconds = kind(root, dialogue, Autosave(dialogue.game, enabled=True)), []
        root.update()
        while len(seconds) < 100:
            move = window.dialogue.answer("hint")[0].removeprefix("Hint: ")
            seconds.append(timed(window.send, move) + timed(root.update))
            if window.game.is_over:
                window.new_game()
        root.destroy()
        report(f"{dialogue.game.program} window, move and redraw", seconds)
