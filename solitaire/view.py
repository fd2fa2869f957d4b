"""What a player may know: every card that the game has shown, and nothing else."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from cardkit import DECK, Card, LinkedStack
from cardkit.cards import SUITS
from solitaire.board import Board, Pile
from solitaire.rules import Rules


class PileView(NamedTuple):
    face_down: int
    face_up: tuple[Card, ...]  # The top card is the last.


class View(NamedTuple):
    """A board without its hidden cards. All the cards of a flip count as shown, and remembered."""

    piles: tuple[PileView, ...]
    sort_piles: tuple[tuple[Card, ...], ...]  # In the order of `SUITS`, each from its ace.
    discard: tuple[Card, ...]  # The top card is the last.
    deck: tuple[Card | None, ...]  # The next card is the first. None has not been seen yet.
    pass_number: int
    rules: Rules

    def unseen(self) -> list[Card]:
        """The cards that are face down or have yet to be flipped, in the order by suit."""
        seen = {*self.discard, *self.deck}
        seen.update(*self.sort_piles, *(pile.face_up for pile in self.piles))
        return [card for card in DECK if card not in seen]

    def imagine(self, unseen: Iterable[Card]) -> Board:
        """The board if the unseen cards lay in this order: each pile upwards, and then the deck."""
        cards = iter(unseen)
        piles = tuple(
            Pile(LinkedStack([*islice(cards, face_down), *face_up]), face_down)
            for face_down, face_up in self.piles
        )
        deck = LinkedStack(reversed([card or next(cards) for card in self.deck]))
        sort_piles = dict(zip(SUITS, map(LinkedStack, self.sort_piles), strict=True))
        return Board(deck, LinkedStack(self.discard), piles, sort_piles, self.pass_number)


def view_of(board: Board, rules: Rules) -> View:
    return View(
        tuple(PileView(pile.face_down, tuple(pile.face_up())[::-1]) for pile in board.piles),
        tuple(tuple(board.sort_piles[suit])[::-1] for suit in SUITS),
        tuple(board.discard)[::-1],
        tuple(board.deck) if board.pass_number > 1 else (None,) * len(board.deck),
        board.pass_number,
        rules,
    )
