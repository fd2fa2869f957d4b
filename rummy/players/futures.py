"""The chance that a hand is completed in time, over thousands of sampled futures at once.

A set of futures is an integer with one bit for each. A target is completed in the futures where
all its missing cards arrive (AND), and a hand in those where any of its targets is (OR).
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from hashlib import shake_128
from itertools import pairwise
from math import exp

from cardkit import JOKER, Card
from rummy.melds import BITS, HAND_SIZE, Target, bits_of, union

BLOCK = 1024  # Futures for each length of game.
LENGTHS = (0.46, 0.77, 1.3, 2.2)  # Of the game that is left, beside its expected length.
PRECISION = 8  # Binary digits of a chance.

_BLOCK = (1 << BLOCK) - 1
_IN_EACH_BLOCK = sum(1 << BLOCK * block for block in range(len(LENGTHS)))
EVERY = _BLOCK * _IN_EACH_BLOCK
# A target one card further than the nearest is often given up on the way, so it counts in these.
FAR_SHARE = 0.73
_FAR = ((1 << int(BLOCK * FAR_SHARE)) - 1) * _IN_EACH_BLOCK

Rate = tuple[float, float]  # Arrivals expected at once, and over a game of the expected length.


@cache
def _dice(name: str) -> list[int]:
    """A number for a card in each future, one binary digit to an integer, the lowest first.

    They are the same in every game, so the expert owes nothing to the seed.
    """
    size = len(LENGTHS) * BLOCK // 8
    digests = (shake_128(f"{name} {digit}".encode()).digest(size) for digit in range(PRECISION))
    return list(map(int.from_bytes, digests))


@cache
def _blocks(flags: tuple[int, ...]) -> int:
    return sum(_BLOCK << BLOCK * block for block, flag in enumerate(flags) if flag)


def _arrivals(name: str, rate: Rate) -> int:
    """The futures in which a card arrives: those where its number is below its chance."""
    top = (1 << PRECISION) - 1
    a, b, c, d = (round(top * (1 - exp(-rate[0] - rate[1] * length))) for length in LENGTHS)
    below = 0
    for place, digit in enumerate(_dice(name)):
        limit = _blocks((a >> place & 1, b >> place & 1, c >> place & 1, d >> place & 1))
        below = (below & (digit | limit)) | (digit & limit)
    return below


def chances(
    hand: Sequence[Card],
    targets: Iterable[Target],
    nearest: int,
    rates: Mapping[Card, Rate],
    jokers_unseen: int,
) -> dict[Card, float]:
    """For each card but a joker, the chance that the hand without it is completed.

    `nearest` is how many cards the nearest targets lack.
    """
    held, jokers = bits_of(hand), hand.count(JOKER)
    arrives = {
        BITS[card]: _arrivals(str(card), rate) for card, rate in rates.items() if card in BITS
    }
    # spare[n] is the futures with at least n jokers to spare.
    spare = [EVERY] * (jokers + 1)
    for joker in range(jokers_unseen):
        comes = _arrivals(f"JK{joker}", rates[JOKER])
        spare = [EVERY, *(more | fewer & comes for fewer, more in pairwise([*spare, 0]))]
    arrives[0] = EVERY  # For a target that lacks no card.
    known = {0: [*spare, 0]}

    def spare_after(missing: int) -> list[int]:
        """The same, once these cards have arrived or jokers have stood in for them."""
        if missing not in known:
            card = missing & -missing
            before, comes = spare_after(missing ^ card), arrives.get(card, 0)
            known[missing] = [*(same & comes | more for same, more in pairwise(before)), 0]
        return known[missing]

    by_kept: defaultdict[int, int] = defaultdict(int)
    for whole in set(map(union, targets)):
        missing, doubled = whole & ~held, HAND_SIZE - whole.bit_count()
        last = missing & -missing  # Its step is taken here, as no other target would share it.
        before = known.get(missing ^ last) or spare_after(missing ^ last)
        by_kept[whole & held] |= before[doubled] & arrives.get(last, 0) | before[doubled + 1]
    completed = dict.fromkeys((card for card in hand if card in BITS), 0)
    for kept, futures in by_kept.items():
        is_far = HAND_SIZE - jokers - kept.bit_count() > nearest
        for card in completed:
            if not BITS[card] & kept:
                completed[card] |= futures & _FAR if is_far else futures
    return {card: (won.bit_count() + 0.5) / EVERY.bit_count() for card, won in completed.items()}
