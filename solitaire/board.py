"""Where the cards lie. A board is never changed: a move makes a new one, on shared nodes."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from cardkit import Card, LinkedQueue, LinkedStack
from cardkit.cards import SUITS

PILES = 7


class Pile(NamedTuple):
    """One of the seven piles, and how many cards at its bottom are face down."""

    cards: LinkedStack[Card]
    face_down: int = 0

    def face_up(self) -> list[Card]:
        """The cards that show, from the top of the pile."""
        return list(islice(self.cards, len(self.cards) - self.face_down))


class Board(NamedTuple):
    deck: LinkedStack[Card]
    discard: LinkedStack[Card]
    piles: tuple[Pile, ...]
    sort_piles: dict[str, LinkedStack[Card]]
    pass_number: int = 1

    @property
    def cards_sorted(self) -> int:
        return sum(map(len, self.sort_piles.values()))

    @property
    def cards_face_down(self) -> int:
        return sum(pile.face_down for pile in self.piles)

    @property
    def is_won(self) -> bool:
        return self.cards_sorted == 52

    def stock(self) -> list[Card]:
        """The cards of the discard pile and the deck, in the order that a pass flips them."""
        return [*reversed(self.discard), *self.deck]

    def pile_showing(self, card: Card) -> int | None:
        """The index of the pile in which a card is face up."""
        for index, pile in enumerate(self.piles):
            if card in pile.face_up():
                return index
        return None


def top(cards: LinkedStack[Card]) -> Card | None:
    return cards.peek() if cards else None


def deal(cards: Sequence[Card]) -> Board:
    """Deal as by hand, row by row from the left. The rest is the deck, its first card on top."""
    undealt = LinkedQueue(cards)
    piles = tuple(Pile(LinkedStack(), face_down) for face_down in range(PILES))
    for row in range(PILES):
        for pile in piles[row:]:
            pile.cards.push(undealt.dequeue())
    deck = LinkedStack(reversed(list(undealt)))
    return Board(deck, LinkedStack(), piles, {suit: LinkedStack() for suit in SUITS})
