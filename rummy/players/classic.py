"""The specification's computer player. Seeded transcripts depend on its every choice."""

from collections.abc import Sequence
from itertools import groupby

from cardkit import DECK, Card, bubble_sort
from cardkit.cards import ACE, KING, SUITS
from rummy.melds import is_win, neighbours, winning_throw
from rummy.view import View

Prospect = list[Card]  # These two or more cards could grow into a set.
LONGEST = 5  # One sequence spans at most this many ranks.


def takes_discard(view: View) -> bool:
    offered, ace_high = view.discards[0], view.rules.ace_high
    if offered.is_joker or is_win(view.eleven, ace_high):
        return True
    prospects, _ = refresh_probabilities(view.hand, ace_high)
    return offered in cards_needed(prospects, ace_high)


def throw(view: View) -> Card:
    """The loose card with the fewest neighbours, or else such a card from the smallest prospect."""
    ace_high = view.rules.ace_high
    if card := winning_throw(view.hand, ace_high):
        return card
    prospects, loose = refresh_probabilities(view.hand, ace_high)
    groups = [loose, *bubble_sort(prospects, key=len)]
    group = next(group for group in groups if any(card != view.just_taken for card in group))
    choices = [card for card in group if card != view.just_taken]
    return min(choices, key=lambda card: len(neighbours(card, ace_high).intersection(view.hand)))


def refresh_probabilities(
    hand: Sequence[Card], ace_high: bool
) -> tuple[list[Prospect], list[Card]]:
    """The prospects that five passes set aside, and the loose cards. Jokers are simply kept."""
    naturals = (card for card in hand if not card.is_joker)
    loose = bubble_sort(naturals, key=lambda card: (SUITS.index(card.suit), card.rank))
    prospects = []
    for turn in range(5):
        prospect = fix_kind(loose) if turn % 2 else fix_sequence(loose, ace_high)
        if prospect:
            prospects.append(prospect)
            loose = [card for card in loose if card not in prospect]
    return prospects, loose


def fix_sequence(cards: Sequence[Card], ace_high: bool) -> Prospect:
    """Search from the back for cards of a suit that fall by one or two ranks at a time."""
    for _, suit in groupby(reversed(cards), key=lambda card: card.suit):
        by_height = {height: card for card in suit for height in _heights(card, ace_high)}
        falling = bubble_sort(by_height, reverse=True)
        for start in falling:
            run = [start]
            for height in falling:
                if 0 < run[-1] - height <= 2 and start - height < LONGEST:
                    run.append(height)
            if len(run) > 1:
                return [by_height[height] for height in run]
    return []


def fix_kind(cards: Sequence[Card]) -> Prospect:
    """Search from the front for a rank that is held more than once."""
    kinds = ([other for other in cards if other.rank == card.rank] for card in cards)
    return next((kind for kind in kinds if len(kind) > 1), [])


def cards_needed(prospects: Sequence[Prospect], ace_high: bool) -> set[Card]:
    """The cards that would fill or extend a prospect."""
    needed: set[Card] = set()
    for prospect in prospects:
        first, last = prospect[0], prospect[-1]
        if first.rank == last.rank:
            needed.update(card for card in DECK if card.rank == first.rank)
            continue
        high = KING + 1 if first.rank == ACE else first.rank
        reach = 1 if high - last.rank + 1 < LONGEST else 0
        span = set(range(last.rank - reach, high + reach + 1))
        suit = (card for card in DECK if card.suit == first.suit)
        needed.update(card for card in suit if span.intersection(_heights(card, ace_high)))
    return needed.difference(*prospects)


def _heights(card: Card, ace_high: bool) -> tuple[int, ...]:
    """The places that a card can take in a sequence."""
    return (ACE, KING + 1) if ace_high and card.rank == ACE else (card.rank,)
