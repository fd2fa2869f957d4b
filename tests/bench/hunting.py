"""A long hunt among tight Klondike positions for one that is wrongly called lost."""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from time import process_time

sys.path.append(str(Path(__file__).parent.parent))

import hunt
from klondike import RULE_SETS

SECONDS = 120


def run():
    rng, start, counts = Random(), process_time(), Counter()
    while process_time() < start + SECONDS:
        for rules in RULE_SETS:
            for fault in hunt.climb(rules, rng, counts):
                print(f"A false loss at {fault}")
    print(
        f"{counts.total()} positions: {counts['won']} won, {counts['confirmed']} losses confirmed, "
        f"{counts['unconfirmed']} beyond the oracle, {counts['false']} false"
    )
