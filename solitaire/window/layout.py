"""A layout places each card of a solitaire board. It sees only the player's view."""

from itertools import accumulate
from typing import NamedTuple

from cardkit import Card
from cardkit.cards import SUIT_SYMBOLS, SUITS
from cardkit.gui.faces import card_box, space
from cardkit.gui.pen import Box, Look
from solitaire.board import PILES
from solitaire.rules import Move
from solitaire.view import View

CARD_WIDTH, PITCH = 96, 130  # The pitch is the distance from one column to the next.
FAN = 0.36 * CARD_WIDTH
FACE_STEP, BACK_STEP = 0.31 * CARD_WIDTH, 0.13 * CARD_WIDTH  # This much shows of a covered card.


class Place(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.row}-{self.column}"

    @property
    def is_pile(self) -> bool:
        return self.row == 1

    def neighbour(self, arrow: str) -> "Place":
        """Return the place that an arrow key leads to."""
        if arrow in ("Left", "Right"):
            return PLACES[(PLACES.index(self) + (1 if arrow == "Right" else -1)) % len(PLACES)]
        across = Place(1 - self.row, self.column)
        return across if across in PLACES else DISCARD_PLACE

    @staticmethod
    def reached_by(move: Move) -> "Place":
        """Return the place that a move goes to, which for a flip is the deck."""
        if move.card is None:
            return DECK_PLACE
        if move.pile is None:
            return next(place for place, suit in SORT_PILES.items() if suit == move.card.suit)
        return Place(1, move.pile)


DECK_PLACE, DISCARD_PLACE = Place(0, 0), Place(0, 1)
SORT_PILES = {Place(0, 3 + at): suit for at, suit in enumerate("HDSC")}
PLACES = [DECK_PLACE, DISCARD_PLACE, *SORT_PILES, *(Place(1, column) for column in range(PILES))]


class Layout(NamedTuple):
    view: View
    area: Box

    def home(self, place: Place) -> Box:
        """Return where the first card of a place lies."""
        x = self.area.centre[0] + PITCH * (place.column - PILES // 2)
        return card_box(x, self.area.y + (22, 182)[place.row], CARD_WIDTH)

    def reach(self, place: Place) -> Box:
        """Return where a click or a drop means this place. A pile has its whole column."""
        box = self.home(place).grown((PITCH - CARD_WIDTH) / 2, 10)
        return box._replace(height=self.area.bottom - box.y) if place.is_pile else box

    def top(self, place: Place) -> Box:
        """Return where the top card of a place lies, or else its home."""
        cards = self.cards(place)
        return cards[-1][1] if cards else self.home(place)

    def empty(self, place: Place, mark: str = "") -> Look:
        """Return the look of a place without its cards."""
        if place in SORT_PILES:
            return space(SUIT_SYMBOLS[SORT_PILES[place]], mark)
        return space("K" if place.is_pile else "", mark)

    def cards(self, place: Place) -> list[tuple[Card | None, Box]]:
        """Return the cards to draw at a place, from the lowest up. None is face down."""
        view, home = self.view, self.home(place)
        if place == DECK_PLACE:  # The deck thins as it is used.
            return [(None, home.moved(2 * at, 0)) for at in range((len(view.deck) + 7) // 8)]
        if place == DISCARD_PLACE:  # Only as many cards as one flip turns are fanned.
            buried = max(len(view.discard) - view.rules.draw, 0)
            cards = enumerate(view.discard, start=-buried)
            return [(card, home.moved(FAN * max(at, 0), 0)) for at, card in cards]
        if place in SORT_PILES:
            return [(card, home) for card in view.sort_piles[SUITS.index(SORT_PILES[place])]]
        pile, room = view.piles[place.column], self.area.bottom - home.bottom
        held = [*[None] * pile.face_down, *pile.face_up]
        depths = [0, *accumulate(FACE_STEP if card else BACK_STEP for card in held[:-1])]
        squeeze = room / max(depths[-1], room)  # A long pile closes up to stay on the table.
        return [(card, home.moved(0, squeeze * depths[at])) for at, card in enumerate(held)]
