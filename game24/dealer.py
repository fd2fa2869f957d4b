"""Dealing hands."""

from collections.abc import Iterable, Iterator
from random import Random

from cardkit import DECK, Card, LinkedQueue, bubble_sort, shuffled
from game24.rules import Hand
from game24.solving.solver import Values, is_solvable


def values(hand: Iterable[Card]) -> Values:
    """The values in rising order. Hands with the same values are the same puzzle."""
    return tuple(bubble_sort(card.rank for card in hand))


def deal(seed: int, level: str | None = None, any_hand: bool = False) -> Iterator[Hand]:
    """Hands without end: four cards at a time from shuffled decks, less those that do not suit."""
    rng = Random(seed)
    while True:
        deck = LinkedQueue(shuffled(DECK, rng))
        while deck:
            hand = tuple(deck.dequeue() for _ in range(4))
            if _is_wanted(values(hand), level, any_hand):
                yield hand


def _is_wanted(hand: Values, level: str | None, any_hand: bool) -> bool:
    if not is_solvable(hand):
        return any_hand
    if level is None:
        return True
    from game24.solving.difficulty import is_of_level

    return is_of_level(hand, level)
