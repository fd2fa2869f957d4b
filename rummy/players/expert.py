"""The strong computer player. docs/rummy-opponents.md explains it.

It looks one move ahead with an evaluation function. A throw is worth more if the ten cards that
are kept are likely to win in time, and less if the other player is likely to want it.
"""

from itertools import islice
from math import inf, log
from typing import NamedTuple

from cardkit import JOKER, Card
from rummy.melds import distance, is_win, neighbours, targets, union, winning_throw
from rummy.players import futures
from rummy.players.beliefs import Beliefs, beliefs, turns_taken
from rummy.players.tuning import TUNED, Tuning
from rummy.view import View

MOST_TARGETS = 1200  # This bounds the slowest turn. Four times as many win 0.2% more games.
MOST_TAKES = 5  # Taking more discards than this shows the other player to be no nearer a win.
SMALLEST_PACK = 8  # A short pack is soon made new, so none of its cards is sure to come.
LEAST_CHANCE = 0.5 / futures.COUNT  # A hand that no sampled future completes has this chance.


class Worth(NamedTuple):
    """The terms of a throw's evaluation. Each is larger for a better throw."""

    chance: float = 0  # This grows with the chance that the ten cards kept win in time.
    held_neighbours: float = 0  # These two charge for what the thrown card might have come to,
    live_neighbours: float = 0  # beyond the near wins that the futures look at.
    safety: float = 0  # This charges for the other player's want of the thrown card.

    @property
    def net(self) -> float:
        return self.chance + (self.held_neighbours + self.live_neighbours) + self.safety


def takes_discard(view: View, tuning: Tuning = TUNED) -> bool:
    return appeal(view, tuning) > 0


def throw(view: View, tuning: Tuning = TUNED) -> Card:
    return winning_throw(view.hand, view.rules.ace_high) or best(worths(view, tuning), view)


def best(worth: dict[Card, Worth], view: View) -> Card:
    return max(sorted(worth.keys() - {view.just_taken}), key=lambda card: worth[card].net)


def appeal(view: View, tuning: Tuning = TUNED) -> float:
    """How much more the discard is worth than a draw from the pack."""
    offered = view.discards[0]
    if offered.is_joker or is_win(view.eleven, view.rules.ace_high):
        return inf
    nets = {card: worth.net for card, worth in worths(view, tuning).items()}
    drawing = nets.pop(offered)
    return max(nets.values()) - drawing


def worths(view: View, tuning: Tuning = TUNED) -> dict[Card, Worth]:
    """The worth of each throw. A joker is never thrown, so it has none.

    Before a pick, these are the throws that could follow taking the discard, and the discard's
    own entry is the worth of leaving it for a card from the pack.
    """
    hand, ace_high, belief = view.eleven, view.rules.ace_high, beliefs(view, tuning)
    risk = tuning.risk + tuning.risk_a_turn * turns_taken(view)
    arrivals = _arrivals(view, belief, tuning)
    nearest, further = (futures.completed(hand, wins, arrivals) for wins in _wins(view))
    worth = {}
    for card, won in nearest.items():
        count = won.bit_count() + tuning.further_share * (further[card] & ~won).bit_count()
        chance = LEAST_CHANCE + count / futures.COUNT  # The other ten are completed this often.
        near = neighbours(card, ace_high)
        live = sum(1 - held for other, held in belief.held.items() if other in near)
        ties = -tuning.held_neighbour * len(near.intersection(hand)), -tuning.live_neighbour * live
        safety = -risk * belief.want[card]
        worth[card] = Worth(log(chance) + tuning.plain_chance * chance, *ties, safety)
    if not view.has_picked and (offered := view.discards[0]) in worth:
        drawing = worth[offered].chance + tuning.draw
        drawing += tuning.draw_a_card * distance(view.hand, ace_high)
        worth[offered] = Worth(drawing + tuning.draw_a_joker * view.unseen().count(JOKER))
    return worth


def _wins(view: View) -> tuple[set[int], set[int]]:
    """The nearest wins, and those a card further unless a poor hand has too many."""
    hand, ace_high = view.eleven, view.rules.ace_high
    missing = distance(hand, ace_high)
    nearest = set(map(union, islice(targets(hand, ace_high, missing), MOST_TARGETS)))
    wider = list(islice(targets(hand, ace_high, missing + 1), MOST_TARGETS))
    return nearest, set(map(union, wider)) - nearest if len(wider) < MOST_TARGETS else set()


def _arrivals(view: View, belief: Beliefs, tuning: Tuning) -> futures.Arrivals:
    # The count is capped by the cards that they kept, as taking and throwing back gains nothing.
    takes = min(view.other.takes, MOST_TAKES, len(view.other.held) + 1)
    turns = tuning.turns_left * tuning.left_after_take**takes
    share_drawn = turns / max(view.pack_size, SMALLEST_PACK)
    rates = {}
    for card, held in belief.held.items():
        rates[card] = share_drawn * (1 - held) * (1 if card.is_joker else tuning.natural_rate)
    return futures.sampled(rates, view.unseen().count(JOKER), tuning.length_spread)
