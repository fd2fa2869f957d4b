"""The strong computer player. docs/rummy-opponents.md explains it.

It looks one move ahead with an evaluation function. A throw is worth more if the ten cards that
are kept are likely to win in time, and less if the other player is likely to want it.
"""

from collections.abc import Sequence
from itertools import islice
from math import inf, log
from typing import NamedTuple

from cardkit import JOKER, Card
from rummy.melds import distance, neighbours, targets, union, winning_throw
from rummy.players import futures
from rummy.players.beliefs import Beliefs, beliefs, turns_taken
from rummy.players.tuning import TUNED, Tuning
from rummy.view import View

MOST_TARGETS = 1200  # This bounds the slowest turn. Four times as many win 0.2% more games.
MOST_TAKES = 5  # Taking more discards than this shows the other player to be no nearer a win.
SMALLEST_PACK = 8  # A short pack is soon made new, so none of its cards is sure to come.
LEAST_CHANCE = 0.5 / futures.COUNT  # A hand that no sampled future completes has this chance.


class Worth(NamedTuple):
    promise: float  # This is what the ten cards that are kept are worth.
    danger: float  # This is the charge for the other player's want of the thrown card.

    @property
    def net(self) -> float:
        return self.promise - self.danger


def takes_discard(view: View, tuning: Tuning = TUNED) -> bool:
    return appeal(view, tuning) > 0


def throw(view: View, tuning: Tuning = TUNED) -> Card:
    return winning_throw(view.hand, view.rules.ace_high) or best(worths(view, tuning), view)


def best(worth: dict[Card, Worth], view: View) -> Card:
    return max(sorted(worth.keys() - {view.just_taken}), key=lambda card: worth[card].net)


def appeal(view: View, tuning: Tuning = TUNED) -> float:
    """How much more the discard is worth than a draw from the pack."""
    offered, ace_high = view.discards[0], view.rules.ace_high
    hand = (*view.hand, offered)
    if offered.is_joker or not distance(hand, ace_high):
        return inf
    belief = beliefs(view, tuning)
    chances = _chances(hand, view, belief, tuning)
    drawing = _utility(chances.pop(offered), tuning) + tuning.draw
    drawing += tuning.draw_a_card * distance(view.hand, ace_high)
    drawing += tuning.draw_a_joker * view.unseen().count(JOKER)
    taking = _worths(hand, chances, view, belief, tuning)
    return max(worth.net for worth in taking.values()) - drawing


def worths(view: View, tuning: Tuning = TUNED) -> dict[Card, Worth]:
    """The worth of each throw. A joker is never thrown, so it has none."""
    belief = beliefs(view, tuning)
    return _worths(view.hand, _chances(view.hand, view, belief, tuning), view, belief, tuning)


def _worths(
    hand: Sequence[Card], chances: dict[Card, float], view: View, belief: Beliefs, tuning: Tuning
) -> dict[Card, Worth]:
    def ties(card: Card) -> float:
        """What the card might have come to, beyond the wins that the futures look at."""
        near = neighbours(card, view.rules.ace_high)
        live = sum(1 - held for other, held in belief.held.items() if other in near)
        return tuning.held_neighbour * len(near.intersection(hand)) + tuning.live_neighbour * live

    risk = tuning.risk + tuning.risk_a_turn * turns_taken(view)
    return {
        card: Worth(_utility(chance, tuning) - ties(card), risk * belief.want[card])
        for card, chance in chances.items()
    }


def _utility(chance: float, tuning: Tuning) -> float:
    return log(chance) + tuning.plain_chance * chance


def _chances(
    hand: Sequence[Card], view: View, belief: Beliefs, tuning: Tuning
) -> dict[Card, float]:
    """For each throw from eleven cards, the chance that the rest are completed in time."""
    arrivals = _arrivals(view, belief, tuning)
    nearest, further = (
        futures.completed(hand, wins, arrivals) for wins in _wins(hand, view.rules.ace_high)
    )
    counts = {
        card: won.bit_count() + tuning.further_share * (further[card] & ~won).bit_count()
        for card, won in nearest.items()
    }
    return {card: LEAST_CHANCE + count / futures.COUNT for card, count in counts.items()}


def _wins(hand: Sequence[Card], ace_high: bool) -> tuple[set[int], set[int]]:
    """The nearest wins, and those a card further unless a poor hand has too many."""

    def within(missing: int) -> list[int]:
        return list(map(union, islice(targets(hand, ace_high, missing), MOST_TARGETS)))

    missing = distance(hand, ace_high)
    nearest, wider = set(within(missing)), within(missing + 1)
    return nearest, set(wider) - nearest if len(wider) < MOST_TARGETS else set()


def _arrivals(view: View, belief: Beliefs, tuning: Tuning) -> futures.Arrivals:
    # The count is capped by the cards that they kept, as taking and throwing back gains nothing.
    takes = min(view.other.takes, MOST_TAKES, len(view.other.held) + 1)
    turns = tuning.turns_left * tuning.left_after_take**takes
    share_drawn = turns / max(view.pack_size, SMALLEST_PACK)
    rates = {
        card: share_drawn * (1 - held) * (1 if card.is_joker else tuning.natural_rate)
        for card, held in belief.held.items()
    }
    return futures.sampled(rates, view.unseen().count(JOKER), tuning.length_spread)
