"""Monte Carlo simulation of whether a hand is completed in time, in 4,096 futures at once.

A future says which cards arrive before the hand ends. A set of futures is an integer with one bit
for each, so `&` is "both" and `|` is "either". A win is completed in the futures where all its
missing cards arrive, and a hand in those where any of its wins is.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce
from hashlib import shake_128
from itertools import combinations
from math import exp
from operator import and_
from typing import NamedTuple

from cardkit import JOKER, Card
from rummy.melds import BITS, HAND_SIZE, bits_of, union

Futures = int

COUNT = 4096
HALF = COUNT // 2  # The hand ends early in one half of the futures, and late in the other.
EVERY: Futures = (1 << COUNT) - 1
DIGITS = 8  # A chance is rounded to this many binary digits.


class Arrivals(NamedTuple):
    cards: dict[int, Futures]  # Each unseen card, keyed by its bit, arrives in these futures.
    jokers: list[Futures]  # Each unseen joker arrives in these.


def sampled(rates: Mapping[Card, float], jokers: int, spread: float) -> Arrivals:
    """Futures in which each card comes at its rate, in hands `spread` times shorter or longer."""

    def arrives(name: str, rate: float) -> Futures:
        early = with_chance(f"{name} early", 1 - exp(-rate / spread))
        late = with_chance(f"{name} late", 1 - exp(-rate * spread))
        return early << HALF | late

    cards = {BITS[card]: arrives(str(card), rate) for card, rate in rates.items() if card != JOKER}
    return Arrivals(cards, [arrives(f"joker {number}", rates[JOKER]) for number in range(jokers)])


def with_chance(name: str, chance: float) -> Futures:
    """Choose each of HALF futures with this chance. Events of different names are independent.

    "And a coin falls heads" makes a chance p into p/2, and "or" makes it 1/2 + p/2. So each coin
    puts one binary digit in front of it, and the digits go in from the last.
    """
    digits = min(round(chance * 2**DIGITS), 2**DIGITS - 1)
    futures = 0
    for heads in _coins(name):
        futures = futures | heads if digits % 2 else futures & heads
        digits //= 2
    return futures


@cache
def _coins(name: str) -> list[Futures]:
    """Tosses that are the same in every game, so the expert owes nothing to the seed."""
    tosses = (shake_128(f"{name} {digit}".encode()).digest(HALF // 8) for digit in range(DIGITS))
    return list(map(int.from_bytes, tosses))


def completed(hand: Sequence[Card], wins: Iterable[int], arrivals: Arrivals) -> dict[Card, Futures]:
    """For each card but a joker, the futures that complete a win which does not use it.

    A win is given as the bits of its cards.
    """
    held, bits = bits_of(hand), {card: BITS[card] for card in hand if not card.is_joker}
    # Item n of this list is the futures in which the hand has at least n jokers.
    at_least = [EVERY] * (hand.count(JOKER) + 1)
    for count in range(1, len(arrivals.jokers) + 1):
        at_least.append(union(reduce(and_, some) for some in combinations(arrivals.jokers, count)))

    @cache
    def supplied(missing: int, jokers_spent: int) -> Futures:
        """The futures in which each of these cards arrives, or has a joker left to stand for it."""
        if not missing:
            return at_least[jokers_spent]
        card = missing & -missing  # This isolates the lowest bit.
        futures = arrivals.cards.get(card, 0) & supplied(missing ^ card, jokers_spent)
        if jokers_spent + 1 < len(at_least):
            futures |= supplied(missing ^ card, jokers_spent + 1)
        return futures

    by_cards_used: defaultdict[int, Futures] = defaultdict(int)
    for win in wins:
        doubled = HAND_SIZE - win.bit_count()  # A card that two melds share costs a joker.
        by_cards_used[win & held] |= supplied(win & ~held, doubled)
    supplied.cache_clear()  # It refers to itself, so its megabytes would wait for the collector.
    uses = by_cards_used.items()
    return {card: union(won for used, won in uses if not used & bit) for card, bit in bits.items()}
