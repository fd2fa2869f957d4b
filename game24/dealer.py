"""Dealing hands."""

from collections.abc import Container, Iterable, Iterator
from itertools import combinations_with_replacement, islice
from random import Random

from cardkit import DECK, Card, Illegal, LinkedQueue, bubble_sort, shuffled
from cardkit.cards import ACE, KING
from cardkit.play.text import counted
from game24.rules import Hand, Rules
from game24.solving.difficulty import is_of_level
from game24.solving.solver import Values, is_solvable


def values(hand: Iterable[Card]) -> Values:
    """The values in rising order. Hands with the same values are the same puzzle."""
    return tuple(bubble_sort(card.rank for card in hand))


class Dealer:
    """Hands without end: four cards at a time from shuffled decks, less those that do not suit.

    It keeps what it has dealt, so the copies of a game can share one and all get the same hands.
    """

    def __init__(self, seed: int, rules: Rules) -> None:
        self._rng, self._rules = Random(seed), rules
        self._cards = [card for card in DECK if card.rank <= rules.highest]
        self._deck: LinkedQueue[Card] = LinkedQueue()
        self._hands: dict[Values, Hand] = {}

    def first_not_among(self, played: Container[Values]) -> Hand:
        for puzzle, hand in self._hands.items():
            if puzzle not in played:
                return hand
        while values(hand := self.next_hand()) in played:
            pass
        return hand

    def next_hand(self) -> Hand:
        while True:
            self._deck = self._deck or LinkedQueue(shuffled(self._cards, self._rng))
            hand = tuple(self._deck.dequeue() for _ in range(4))
            if may_deal(puzzle := values(hand), self._rules):
                self._hands.setdefault(puzzle, hand)
                return hand


def deal(seed: int, level: str | None = None, any_hand: bool = False) -> Iterator[Hand]:
    """The hands of a seed, without end."""
    return iter(Dealer(seed, Rules(level=level, any_hand=any_hand)).next_hand, None)


def may_deal(puzzle: Values, rules: Rules) -> bool:
    """Whether the rules let a hand be dealt."""
    if not is_solvable(puzzle):
        return rules.any_hand
    return rules.level is None or is_of_level(puzzle, rules.level)


def every_puzzle(rules: Rules) -> Iterator[tuple[int, ...]]:
    """Each hand of the ranks in play, whether or not it suits."""
    return combinations_with_replacement(range(ACE, rules.highest + 1), 4)


def check_supply(rules: Rules) -> None:
    """No hand repeats within a game, and a short deck may have fewer hands than it has rounds."""
    if rules.highest < KING:
        suitable = (hand for hand in every_puzzle(rules) if may_deal(hand, rules))
        if (supply := len(list(islice(suitable, rules.length)))) < rules.length:
            raise too_few(supply)


def too_few(supply: int) -> Illegal:
    return Illegal(f"these options allow only {counted(supply, 'different hand')}")
