"""What the other player probably holds and wants, from what they took, passed and threw.

They are collecting a few melds. Each card of a meld is either held or still lacking, so a meld's
weight is the product, over its cards, of the odds of the one plus the odds of the other.
"""

from collections import Counter, defaultdict
from math import prod
from typing import NamedTuple

from cardkit import DECK, JOKER, Card
from rummy.melds import HAND_SIZE, melds, neighbours
from rummy.view import View

# The odds that a card of their meld is held, or lacking. An unremarkable lack is 1.
HELD_IF_TAKEN = 40.0
HELD_IF_UNSEEN = 2.5
HELD_GROWTH = 1.15  # For each turn that they have had to collect it.
HELD_BESIDE_THROW = 0.62  # With a neighbour in hand, they would have kept the card they threw.
LACKING_IF_PASSED = 0.15
LACKING_IF_THROWN = 0.04
LACKING_IF_BURIED = 0.8

MELDS_IN_MIND = 3.6
KIND_WEIGHT = 0.58  # Of a kind, beside a sequence: the four threes of a rank overlap.
FOUR_WEIGHT = 0.56  # Of a meld of four, beside one of three that is as likely card for card.
EARLY_WANT = 0.1  # How much they want a card for a meld that it does not complete.
MOST_TURNS = 10  # After this many, hands no longer improve.


class Beliefs(NamedTuple):
    held: dict[Card, float]  # For each unseen card, the chance that they hold it.
    want: dict[Card, float]  # How much each card would help them.


def beliefs(view: View) -> Beliefs:
    unseen = view.unseen() or [JOKER]  # With every card seen, the weights must still add up.
    has, lacks = _odds(view, unseen)
    chance = {card: has[card] / (has[card] + lacks[card]) for card in DECK}
    mass, want = dict.fromkeys([*DECK, JOKER], 0.0), dict.fromkeys(DECK, 0.0)
    for meld, share in _shares(view, has, lacks).items():
        for card in meld:
            mass[card] += share * chance[card]
            if chance[card] < 1:
                completes = prod([chance[other] for other in meld if other is not card])
                want[card] += share * (1 - chance[card]) * (EARLY_WANT + completes)
    mass[JOKER] = max(mass[card] for card in unseen) or 1.0  # Nobody lets a joker go.
    scale = (HAND_SIZE - len(view.other.held)) / sum(mass[card] for card in unseen)
    return Beliefs({card: min(mass[card] * scale, 0.9) for card in unseen}, want)


def turns_taken(view: View) -> int:
    return min(view.other.turns, MOST_TURNS)


def _usual_odds(view: View) -> float:
    return HELD_IF_UNSEEN * HELD_GROWTH ** turns_taken(view)


def _odds(view: View, unseen: list[Card]) -> tuple[dict[Card, float], dict[Card, float]]:
    """For each card, the odds that they have it and that they lack it, if its meld is theirs."""
    other = view.other
    beside = Counter(
        near for card in other.thrown for near in neighbours(card, view.rules.ace_high)
    )
    has, lacks = dict.fromkeys([*DECK, JOKER], 0.0), dict.fromkeys([*DECK, JOKER], 1.0)
    usual = _usual_odds(view)
    for card in unseen:
        has[card] = usual * HELD_BESIDE_THROW ** beside[card]
    for cards, odds in (
        (other.passed, LACKING_IF_PASSED),
        (other.thrown, LACKING_IF_THROWN),
        (view.buried, LACKING_IF_BURIED),
    ):
        for card in cards:
            lacks[card] *= odds
    for card in other.held:
        has[card], lacks[card] = HELD_IF_TAKEN, 0.0
    return has, lacks


def _shares(
    view: View, has: dict[Card, float], lacks: dict[Card, float]
) -> dict[tuple[Card, ...], float]:
    """The chance that they are collecting each meld.

    Each card that they took is in some meld, so its melds share one unit by weight. What is left
    of MELDS_IN_MIND is shared among the melds with no such card.
    """
    ace_high, taken = view.rules.ace_high, set(view.other.held)
    either = {card: has[card] + lacks[card] for card in DECK}
    weights = {
        meld: prior
        * (KIND_WEIGHT if meld[0].rank == meld[1].rank else 1)
        * prod(map(either.__getitem__, meld))
        for size, prior in ((3, 1.0), (4, FOUR_WEIGHT / (1 + _usual_odds(view))))
        for meld in melds(size, ace_high).values()
    }
    shares: defaultdict[tuple[Card, ...], float] = defaultdict(float)
    for card in sorted(taken):
        own = [meld for meld in weights if card in meld]
        total = sum(map(weights.__getitem__, own))
        for meld in own:
            shares[meld] += weights[meld] / total / len(taken.intersection(meld))
    others = [meld for meld in weights if meld not in shares]
    left = max(MELDS_IN_MIND - sum(shares.values()), 0.2) / sum(map(weights.__getitem__, others))
    return shares | {meld: weights[meld] * left for meld in others}
