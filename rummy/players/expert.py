"""The strong computer player. docs/rummy-opponents.md explains it.

A throw is worth the logarithm of the chance that the cards kept are completed before the game
ends, less a charge for how much the other player wants the card thrown.
"""

from collections.abc import Sequence
from itertools import islice
from math import exp, inf, log

from cardkit import JOKER, Card
from rummy.melds import BITS, Target, distance, targets, union, winning_throw
from rummy.players.beliefs import Beliefs, beliefs, turns_taken
from rummy.players.futures import Rate, chances
from rummy.view import View

# The turns that the game is expected to last, and how each turn and take of theirs shortens it.
TURNS_LEFT, SHORTER_A_TURN, SHORTER_A_TAKE = 2.3, 0.033, 0.07
MOST_TAKES = 5
MOST_TARGETS = 3000  # Keeps the slowest turn well under 100 ms.
PASSED_ON = 0.7  # The chance that they throw a card which they draw.
LET_GO = 0.03  # The chance, each turn, that they throw a loose card which they hold.

# The charge for a wanted throw. It grows as they near a win, and as we have further to go.
RISK, RISK_A_TURN, RISK_A_TAKE, RISK_A_CARD = 1.9, 0.2, 0.75, 0.32

# A discard is weighed against part of a draw from the pack, and must beat that by a margin.
DRAW = 0.46
MARGIN, MARGIN_A_CARD, MARGIN_IF_NO_NEARER = -0.25, 0.065, 0.28


def takes_discard(view: View) -> bool:
    return appeal(view) > 0


def throw(view: View) -> Card:
    if card := winning_throw(view.hand, view.rules.ace_high):
        return card
    worth = worths(view)
    return max(sorted(card for card in worth if card != view.just_taken), key=worth.__getitem__)


def appeal(view: View) -> float:
    """How much more the discard is worth than a draw from the pack."""
    offered, ace_high = view.discards[0], view.rules.ace_high
    hand = (*view.hand, offered)
    now, then = distance(view.hand, ace_high), distance(hand, ace_high)
    if offered.is_joker or not then:
        return inf
    belief, near = beliefs(view), _near(hand, ace_high, now)
    worth = _worth(view, belief, hand, near, now)
    taking = max(value for card, value in worth.items() if card != offered)
    without_it = [target for target in near if not union(target) & BITS[offered]]
    drawing = log(_chances(view, belief, hand, without_it, now, DRAW)[offered])
    return taking - drawing - (MARGIN + MARGIN_A_CARD * now + MARGIN_IF_NO_NEARER * (then == now))


def worths(view: View) -> dict[Card, float]:
    """The worth of each throw but a joker, which is never one to make."""
    now = distance(view.hand, view.rules.ace_high)
    near = _near(view.hand, view.rules.ace_high, now)
    return _worth(view, beliefs(view), view.hand, near, now)


def _near(hand: Sequence[Card], ace_high: bool, missing: int) -> list[Target]:
    """The nearest targets, with those a card further unless a poor hand has too many."""
    near = list(islice(targets(hand, ace_high, missing + 1), MOST_TARGETS))
    if len(near) == MOST_TARGETS:
        return list(islice(targets(hand, ace_high, missing), MOST_TARGETS))
    return near


def _worth(
    view: View, belief: Beliefs, hand: Sequence[Card], near: list[Target], missing: int
) -> dict[Card, float]:
    """The worth of each throw from eleven cards."""
    risk = RISK + RISK_A_TURN * turns_taken(view) + RISK_A_TAKE * _takes(view)
    risk *= exp(RISK_A_CARD * (missing - 2))
    completion = _chances(view, belief, hand, near, missing, 0)
    return {card: log(chance) - risk * belief.want[card] for card, chance in completion.items()}


def _chances(
    view: View,
    belief: Beliefs,
    hand: Sequence[Card],
    near: list[Target],
    missing: int,
    draws: float,
) -> dict[Card, float]:
    """The chance of completion after each throw, with so many extra draws from the pack."""
    turns_left = TURNS_LEFT * exp(
        -SHORTER_A_TURN * turns_taken(view) - SHORTER_A_TAKE * _takes(view)
    )
    rates: dict[Card, Rate] = {}
    for card, held in belief.held.items():
        drawn = (1 - held) / max(view.pack_size, 8)
        thrown = 0 if card.is_joker else drawn * PASSED_ON + held * LET_GO * exp(-belief.want[card])
        rates[card] = draws * drawn, turns_left * (drawn + thrown)
    return chances(hand, near, missing, rates, view.unseen().count(JOKER))


def _takes(view: View) -> int:
    """Capped, or a player who took and threw back every discard would be feared for ever more."""
    return min(view.other.takes, MOST_TAKES, len(view.other.held) + 1)
