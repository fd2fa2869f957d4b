"""Speed as a player or a script meets it."""

import os
import random
import re
import sqlite3
import statistics
import subprocess
import sys
from collections import defaultdict
from contextlib import closing
from functools import partial
from itertools import cycle
from time import perf_counter, process_time
from timeit import timeit

from timing import process_seconds, report, timed

import game24
import rummy
import solitaire
from cardkit import LinkedQueue, LinkedStack, bubble_sort, merge_sort, shuffled
from cardkit.saving import store
from solitaire.board_text import NOTHING_KNOWN
from solitaire.coach.levels import first_daily_seed

from harness import GAMES, Terminal, environment, play
from sessions import cards_to_name, dealt, session_for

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
        "rummy --opponent steady",
        "rummy --opponent expert",
        "rummy --plain --rounds 2",
        "solitaire --winnable",
        "solitaire --winnable --plain",
    ):
        times = defaultdict(list)
        for seed in SEEDS[:5]:
            with Terminal(f"{command} --seed {seed} --stay", NO_COLOR="1") as terminal:
                _play_by_hints(terminal, times)
        for label, seconds in times.items():
            report(f"{command}, {label}", seconds)


def _play_by_hints(terminal, times):
    def typed(line, label):
        start = perf_counter()
        screen = terminal.type(line)
        times[label].append(perf_counter() - start)
        return screen

    terminal.read()
    typed(re.split(r", |\n", typed("moves", "words"))[1], "first move")
    screen = ""
    while not screen.endswith("Next: ") and "Hint: " in typed("hint", "hint"):
        typed("look", "words")
        screen = typed("ok", "move")
    for word in ("help", "review", "stats", "new"):
        typed(word, "words" if word == "help" else word)


def boards():
    """Following a game from elsewhere on a terminal, by naming each card that turns."""
    times = defaultdict(list)
    for seed in SEEDS[:5]:
        real, follower = dealt(solitaire, seed), dealt(solitaire, board=NOTHING_KNOWN)
        with Terminal("solitaire --board", NO_COLOR="1") as terminal:
            terminal.read()
            for move in solitaire.solve(solitaire.new_game(seed)).moves[:-1]:
                if cards := cards_to_name(follower, real):
                    times["naming cards"].append(timed(terminal.type, cards))
                    follower.play(cards)
                times["a move"].append(timed(terminal.type, str(move)))
                times["export"].append(timed(terminal.type, "export"))
                real.play(move), follower.play(move)
        times["--resume"].append(process_seconds(["solitaire", "--resume"]))
    for label, seconds in times.items():
        report(label, seconds)
    os.remove(store.path())


def scripts():
    loops = {
        "game24 --seed 1": "A+B\nundo\n",
        "rummy --seed 1": "pile\nKX\n",
        "solitaire --seed 42 --passes unlimited": "3\n3\n3\nundo\n",
        "solitaire --seed 43 --passes unlimited": "flip 7\nexport\nundo\n",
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
    """With five rule sets, and a hundred moves in each game."""
    for passes in range(20, 25):
        play(f"solitaire --seed {passes} --passes {passes}", *["3"] * 100)
    with closing(sqlite3.connect(store.path())) as db:
        columns = ", ".join(row[1] for row in db.execute("PRAGMA table_info(games)").fetchall()[1:])
    copy = f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE number = ?"
    for games in (1000, 10_000):
        with closing(sqlite3.connect(store.path())) as db, db:
            stored = len(store.summaries("solitaire"))
            db.executemany(copy, [(number % 5 + 1,) for number in range(stored, games)])
        for command in ("solitaire stats", "solitaire --resume"):
            report(f"{command}, {games} games", [process_seconds(command.split()) for _ in SEEDS])
        first_moves = []
        for seed in SEEDS:
            with Terminal(f"solitaire --seed {seed}") as terminal:
                terminal.read()
                first_moves.append(timed(terminal.type, "3"))
        report(f"a first move, {games} games", first_moves)
    os.remove(store.path())


def subcommands():
    for small, large in (
        ("game24 sheet --level hard --count 40", "game24 sheet --level hard --count 400"),
        ("rummy match steady classic --games 20", "rummy match steady classic --games 200"),
        ("rummy match expert classic --games 20", "rummy match expert classic --games 200"),
    ):
        times = (process_seconds([*line.split(), "--seed", "700001"]) for line in (small, large))
        print("{}: {:.2f} s; ten times as many: {:.2f} s".format(small, *times))


def python():
    """Random play through the interface that users import."""
    rng = random.Random(1)
    for package, options in (
        (game24, {"rounds": 5}),
        (rummy, {}),
        (solitaire, {"passes": "unlimited"}),
    ):
        seconds = []
        for seed in range(SEEDS[0], SEEDS[0] + 100):
            game = package.new_game(seed, **options)
            for _ in range(200):
                if game.result is None:
                    seconds.append(timed(lambda g=game: g.play(rng.choice(g.legal_moves()))))
        print(f"{package.__name__}: legal_moves and play {1e6 * statistics.mean(seconds):.0f} µs")
        for name in ("view", "result"):
            print(f"  {name} {1e3 * timeit(partial(getattr, game, name), number=1000):.1f} µs")
    view = solitaire.new_game(1).view
    for name, work in {
        "imagine": partial(solitaire.imagine, view, 1),
        "str(view)": partial(str, view),
        "new_game(board=...)": partial(solitaire.new_game, board=str(view)),
    }.items():
        print(f"{name}: {1e3 * timeit(work, number=1000):.0f} µs")
    for moves in (10, 10_000):
        game = solitaire.new_game(1, passes="unlimited")
        for _ in range(moves):
            game.play("3")
        print(f"copy after {moves} moves: {1e3 * timeit(game.copy, number=1000):.2f} µs")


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


def thinking():
    """Solitaire's slow words, in CPU time. They depend on whether the search is compiled."""
    times = defaultdict(list)

    def note(name, action, *arguments, **options):
        start = process_time()
        action(*arguments, **options)
        times[name].append(process_time() - start)

    rule_sets = [{}, {"passes": None}, {"draw": 1, "passes": 1}, {"draw": 1, "passes": None}]
    deals = [(113726, {}), *zip(range(800_001, 800_012), cycle(rule_sets))]  # The first is hard.
    for number, (seed, rules) in enumerate(deals):
        session, rng = session_for(dealt(solitaire, seed, **rules)), random.Random(number)
        for word in ("peek", "hint"):
            note(word, session.send, word)
        for _ in range(40):
            session.send(str(rng.choice(session.game.legal_moves() or ["look"])))
        board = session_for(dealt(solitaire, board=str(session.game.view)))
        for word in ("hint", "solve"):
            note(f"{word} with unknown cards", board.send, word)
        for word in ("hint", "peek", "auto", "retry", "review"):
            note(word, session_for(session.game.copy()).send, word)
        note("--daily", first_daily_seed, 1000 * (20270101 + number), session.game.rules)
        if number < 5:
            note("--level hard", solitaire.new_game, seed + 1, level="hard", **rules)
            note("--winnable", solitaire.new_game, seed + 1, winnable=True, **rules)
    for name, seconds in times.items():
        report(name, seconds)
