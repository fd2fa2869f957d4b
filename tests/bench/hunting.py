"""A long hunt for a winnable Klondike deal that the search or a relaxed game calls lost."""

import sys
from pathlib import Path
from random import Random
from time import process_time

sys.path.append(str(Path(__file__).parent.parent))

import hunt

SECONDS = 120
POSITIONS = 30_000


def run():
    rng, start, decks, faults = Random(), process_time(), 0, 0
    while process_time() < start + SECONDS:
        for deck, lost in hunt.walk(rng.choice(list(hunt.WITNESSES)), rng, POSITIONS):
            decks, faults = decks + 1, faults + bool(lost)
            if lost:
                print(f"{deck} is lost with these cards free: {lost}")
    print(f"{decks} winnable decks, {faults} called lost")
