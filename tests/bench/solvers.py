"""The solvers and the expert, beside their peers."""

import importlib.util
import statistics
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from timing import process_seconds, report, timed

from cardkit.shuffle import shuffled_deck
from game24 import dealer
from game24.solving import difficulty, distinct
from game24.solving import solver as solver24
from rummy.game import Rummy
from rummy.rules import Rules as RummyRules
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solving import encoding, search, solver
from solitaire.solving.shortening import winning_line

FIRST_SEED = 700_001  # Nothing was tuned on these.
POINT24_ALL = """import itertools, point24
for hand in itertools.combinations_with_replacement(range(1, 14), 4): point24.solve(*hand)"""


def game_24():
    def cold(action, *arguments):
        for each in (*vars(solver24).values(), difficulty.difficulty):
            if hasattr(each, "cache_clear"):
                each.cache_clear()
        return timed(action, *arguments)

    seeds = range(FIRST_SEED, FIRST_SEED + 300)
    hands = [dealer.values(shuffled_deck(seed)[:4]) for seed in seeds]
    report("one hand", [cold(distinct.distinct_solutions, hand) for hand in hands])
    for level in difficulty.LEVELS:
        report(f"deal {level}", [cold(next, dealer.deal(seed, level)) for seed in seeds])
    ours = process_seconds(["game24", "solve", "--all"])
    print(f"game24 solve --all: {ours:.2f} s")
    if importlib.util.find_spec("point24"):
        theirs = process_seconds([sys.executable, "-c", POINT24_ALL])
        print(f"point24: {theirs:.2f} s, {theirs / ours:.1f} x as long")


def expert():
    for rules in (RummyRules(), RummyRules(True, 2)):
        seconds = []
        for seed in range(FIRST_SEED, FIRST_SEED + 150):
            game = Rummy(seed, shuffled_deck(seed, rules.jokers), rules, "expert")
            while not game.is_over and game.table.pack:
                seconds.append(timed(game.play_turn, "expert"))
        report(f"a turn, {rules}", seconds)


def survey(rules, seeds):
    """The verdicts, and the CPU seconds of each, with one second allowed."""
    for seed in seeds:
        start = process_time()
        verdict = solver.solve_within(deal(shuffled_deck(seed)), rules, 1)
        yield verdict, process_time() - start


def summarise(label, results):
    verdicts, seconds = zip(*results, strict=True)
    rate = sum(verdict.positions for verdict in verdicts) / sum(seconds) / 1e6
    median = 1000 * statistics.median(seconds)
    counts = dict(Counter(map(str, verdicts)))
    print(f"{label}: {counts}, {sum(seconds):.2f} s, median {median:.2f} ms, {rate:.2f} M/s")


def klondike():
    rules, seeds = Rules(), range(FIRST_SEED, FIRST_SEED + 5000)
    results = list(survey(rules, seeds))
    summarise(f"{rules}, compiled: {search.IS_COMPILED}", results)
    wins = [
        (v.steps, deal(shuffled_deck(seed)))
        for seed, (v, _) in zip(seeds[:500], results, strict=False)
        if v.steps
    ]
    print(
        "median line:", statistics.median(len(winning_line(*win, rules)) for win in wins), "moves"
    )
    unlimited, few = Rules(passes=None), seeds[:40]
    ours = list(survey(unlimited, few))
    summarise(f"{unlimited}, {len(few)} deals", ours)
    if importlib.util.find_spec("pyksolve"):
        pyksolve(few, sum(seconds for _, seconds in ours))
    source = Path(solver.__file__).with_name("search.py")
    spec = importlib.util.spec_from_file_location("plain", source)
    plain = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(plain)
    encoding.search, solver.Search = plain, plain.Search
    summarise(f"{rules}, uncompiled", survey(rules, seeds[:100]))
    encoding.search, solver.Search = search, search.Search


def pyksolve(seeds, our_seconds):
    from pyksolve.solver import Solitaire

    start, verdicts = process_time(), Counter()
    for seed in seeds:
        game = Solitaire()
        game.draw_count = 3
        cards = (f"{card.rank:02}{'CDHS'.index(card.suit) + 1}" for card in shuffled_deck(seed))
        game.load_solitaire("".join(cards))
        game.reset_game()
        verdicts[game.solve_fast(max_closed_count=500_000).name] += 1
    seconds = process_time() - start
    print(f"pyksolve: {dict(verdicts)}, {seconds:.1f} s, {seconds / our_seconds:.0f} x as long")
