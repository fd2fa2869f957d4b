"""The score of a hand: points for the win, and for the loser's deadwood."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from cardkit import JOKER, Card
from rummy.melds import SET_SIZES, bits_of, cards_of, melds

WIN_POINTS = 10
FACE_POINTS = 10  # A jack, queen or king counts as a ten.


def deadwood(hand: Sequence[Card], ace_high: bool) -> int:
    """The points of the cards that are in no set, with the sets chosen to make that least.

    An ace is 1 even where it may be high, and a joker is 0.

    >>> from cardkit import parse_cards
    >>> loose_points(parse_cards("7H 8H 9H 9D 9C 2S 3S 4S AC KD"), ace_high=False)
    26
    """
    sets = set(_sets_within(hand, ace_high))

    @cache
    def least(left: int, jokers: int) -> int:
        with_a_set = [
            least(left ^ cards, jokers - wild)
            for cards, wild in sets
            if cards & left == cards and wild <= jokers
        ]
        if with_a_set:
            return min(with_a_set)
        return sum(min(card.rank, FACE_POINTS) for card in cards_of(left))

    return least(bits_of(hand), hand.count(JOKER))


def _sets_within(hand: Sequence[Card], ace_high: bool) -> Iterator[tuple[int, int]]:
    """Every set that the hand can make: the bits of its own cards, and the jokers that it uses."""
    for size in SET_SIZES:
        for meld in melds(size, ace_high).values():
            held = [card for card in meld if card in hand]
            for wild in range(hand.count(JOKER) + 1):
                for cards in combinations(held, size - wild):
                    yield bits_of(cards), wild
