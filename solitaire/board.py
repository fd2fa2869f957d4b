"""Where the cards lie. A board is never changed: a move makes a new one, on shared nodes.

The *talon* is the deck and the discard pile together. A card is *unseen* until the player is shown
it. It is *unknown* if the program does not know it either, and then some real card is *missing*.
"""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from cardkit import DECK, Card, LinkedQueue, LinkedStack, shuffled
from cardkit.cards import SUITS

PILES = 7
TALON = 24  # The cards that are left for the deck once the piles are dealt.


class Unknown(Card):
    """A card that neither the player nor the program knows, in a game that is played elsewhere.

    It has no real rank or suit, so nothing can depend on which card it is. Its `rank` is only a
    number that tells it from the other unknown cards, until the player names it.
    """

    __slots__ = ()

    def __str__(self) -> str:
        return "?"


UNKNOWNS = tuple(Unknown(-number, "?") for number in range(1, 53))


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
    # The cards that the moves so far have not shown. A flip shows all of its cards.
    unseen: frozenset[Card] = frozenset()

    @property
    def cards_sorted(self) -> int:
        return sum(map(len, self.sort_piles.values()))

    @property
    def cards_face_down(self) -> int:
        return sum(pile.face_down for pile in self.piles)

    @property
    def is_won(self) -> bool:
        return self.cards_sorted == 52

    @property
    def has_unknown(self) -> bool:
        return bool(self.unknown_cards())

    def unknown_cards(self) -> list[Card]:
        """The cards that nobody knows: those of the piles from the left, and then the talon's."""
        cards = [card for pile in self.piles for card in pile.cards] + self.talon()
        return [card for card in cards if isinstance(card, Unknown)]

    def to_name(self) -> list[Card]:
        """The unknown cards that have come face up: the piles' from the left, then the discards."""
        tops = [cards.peek() for cards, _ in self.piles if cards]
        cards = tops + [*self.discard][::-1]
        return [card for card in cards if isinstance(card, Unknown) and card not in self.unseen]

    def missing_cards(self) -> list[Card]:
        """The real cards that the unknown ones must be, in the order by suit."""
        stacks = *(pile.cards for pile in self.piles), *self.sort_piles.values()
        placed = set(self.talon()).union(*stacks)
        return [card for card in DECK if card not in placed]

    def filled(self, seed: int = 0) -> "Board":
        """The board with the missing cards, shuffled by this seed, in place of the unknown ones."""
        cards = shuffled(self.missing_cards(), seed)
        return self.replacing(dict(zip(self.unknown_cards(), cards, strict=True)))

    def talon(self) -> list[Card]:
        """The cards of the discard pile and the deck, in the order that a pass flips them."""
        return [*reversed(self.discard), *self.deck]

    def pile_showing(self, card: Card) -> int | None:
        """The index of the pile in which a card is face up."""
        for index, pile in enumerate(self.piles):
            if card in pile.face_up():
                return index
        return None

    def replacing(self, changes: Mapping[Card, Card]) -> "Board":
        """The board with some cards of the piles and the talon replaced, each in its place."""
        if not changes:
            return self

        def changed(cards: LinkedStack[Card]) -> LinkedStack[Card]:
            return LinkedStack([changes.get(card, card) for card in cards][::-1])

        deck, discard = changed(self.deck), changed(self.discard)
        piles = tuple(Pile(changed(cards), face_down) for cards, face_down in self.piles)
        unseen = frozenset(changes.get(card, card) for card in self.unseen)
        return self._replace(deck=deck, discard=discard, piles=piles, unseen=unseen)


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
    unseen = frozenset(cards).difference(pile.cards.peek() for pile in piles)
    return Board(deck, LinkedStack(), piles, {suit: LinkedStack() for suit in SUITS}, 1, unseen)
