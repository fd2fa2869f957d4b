"""Opponent modelling: what the other player probably holds and wants, judged by their play.

They are collecting a few melds. Each card of a meld is either held or still lacking, so a meld's
weight is the product, over its cards, of the odds of the one plus the odds of the other.
"""

from functools import cache
from math import prod
from typing import NamedTuple

from cardkit import DECK, JOKER, Card
from rummy.melds import HAND_SIZE, bits_of, melds, neighbours
from rummy.players.tuning import Tuning
from rummy.view import View

MOST_TURNS = 10  # A hand is taken to improve no further after this many turns.
SUREST_HOLD = 0.9  # No chance is put higher, as any unseen card may yet be in the pack.
FEWEST_UNSHOWN_MELDS = 0.2  # However much they have taken, they may be collecting something else.


class Beliefs(NamedTuple):
    held: dict[Card, float]  # This is the chance that they hold each unseen card.
    want: dict[Card, float]  # This is how much each card that we could throw would help them.


Odds = dict[Card, float]
Weights = list[tuple[tuple[Card, ...], float]]  # This pairs the cards of melds with their weights.


def beliefs(view: View, tuning: Tuning) -> Beliefs:
    unseen = view.unseen()
    usual_odds = tuning.held_if_unseen * tuning.held_growth ** turns_taken(view)
    has, lacks = _odds(view, usual_odds, tuning)
    either = {card: has[card] + lacks[card] for card in DECK}
    chance = {card: has[card] / either[card] for card in DECK}
    mass = dict.fromkeys(DECK, 0.0)  # A card is expected to be in this many of their melds.
    want = dict.fromkeys((*view.hand, *view.discards[:1]), 0.0)
    for meld, share in _shares(view, either, usual_odds, tuning):
        for card in meld:
            mass[card] += share
            if card in want:
                completes = prod([chance[other] for other in meld if other is not card])
                want[card] += share * (tuning.early_want + completes)
    weights = {card: mass[card] * chance[card] for card in unseen if card != JOKER}
    weights[JOKER] = max(weights.values(), default=1.0)  # Nobody lets a joker go.
    unshown, total = HAND_SIZE - len(view.other.held), sum(weights[card] for card in unseen)
    held = {card: min(unshown * weights[card] / total, SUREST_HOLD) for card in unseen}
    return Beliefs(held, want)


def turns_taken(view: View) -> int:
    return min(view.other.turns, MOST_TURNS)


def _odds(view: View, usual_odds: float, tuning: Tuning) -> tuple[Odds, Odds]:
    """For each card, the odds that they have it and that they lack it, if its meld is theirs."""
    other = view.other
    has = dict.fromkeys(DECK, 0.0) | dict.fromkeys(view.unseen(), usual_odds)
    for thrown in sorted(other.thrown):  # A product's last digit depends on its order.
        for card in neighbours(thrown, view.rules.ace_high):
            is_pair = card.rank == thrown.rank
            has[card] *= tuning.held_beside_rank if is_pair else tuning.held_beside_suit
    lacks = dict.fromkeys([*DECK, JOKER], 1.0)
    for card in other.passed:
        lacks[card] *= tuning.lacking_if_passed
    for card in other.thrown:
        lacks[card] *= tuning.lacking_if_thrown
    for card in view.buried:
        lacks[card] *= tuning.lacking_if_buried
    for card in other.held:
        has[card], lacks[card] = tuning.held_if_taken, 0.0
    return has, lacks


def _shares(view: View, either: Odds, usual_odds: float, tuning: Tuning) -> Weights:
    """The chance that they are collecting each meld.

    Each card that they took is in some meld, so its melds share one unit by weight. What is left
    of the melds in mind is shared among those with no such card.
    """
    taken, spurned = bits_of(view.other.held), bits_of(view.other.passed | view.other.thrown)
    shown: Weights = []
    unshown: Weights = []
    for size, size_weight in (3, 1.0), (4, tuning.four_weight / (1 + usual_odds)):
        for bits, meld in melds(size, view.rules.ace_high).items():
            weight = size_weight * prod([either[card] for card in meld])
            weight *= tuning.kind_weight if meld[0].rank == meld[1].rank else 1
            extensions = _extensions(bits, view.rules.ace_high)
            weight *= tuning.spurned_weight ** (extensions & spurned).bit_count()
            (shown if bits & taken else unshown).append((meld, weight))
    shares = []
    for card in view.other.held:
        own = _scaled([(meld, weight) for meld, weight in shown if card in meld], 1)
        shares += [(meld, share / (bits_of(meld) & taken).bit_count()) for meld, share in own]
    left = tuning.melds_in_mind - sum(share for _, share in shares)
    return shares + _scaled(unshown, max(left, FEWEST_UNSHOWN_MELDS))


def _scaled(weights: Weights, total: float) -> Weights:
    whole = sum(weight for _, weight in weights)
    return [(meld, total * weight / whole) for meld, weight in weights]


@cache
def _extensions(bits: int, ace_high: bool) -> int:
    """The bits of the cards that would make a meld one longer."""
    return sum(meld ^ bits for meld in melds(bits.bit_count() + 1, ace_high) if meld & bits == bits)
