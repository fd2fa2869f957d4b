"""The solver of 24, beside its peer."""

import importlib.util
import sys
from functools import partial

from timing import process_seconds, report, timed

from cardkit.shuffle import shuffled_deck
from game24 import dealer, new_game
from game24.solving import difficulty, distinct
from game24.solving import solver as solver24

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
    hands = [dealer.puzzle_of(shuffled_deck(seed)[:4]) for seed in seeds]
    report("one hand", [cold(distinct.distinct_solutions, hand) for hand in hands])
    for level in difficulty.LEVEL_SECONDS:
        report(f"deal {level}", [cold(partial(new_game, level=level), seed) for seed in seeds])
    ours = process_seconds(["game24", "solve", "--all"])
    print(f"game24 solve --all: {ours:.2f} s")
    if importlib.util.find_spec("point24"):
        theirs = process_seconds([sys.executable, "-c", POINT24_ALL])
        print(f"point24: {theirs:.2f} s, {theirs / ours:.1f} x as long")
