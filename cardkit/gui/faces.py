"""Cards drawn on a Tk canvas."""

import tkinter as tk
from typing import NamedTuple

from cardkit.cards import JACK, KING, QUEEN, RANK_LABELS, SUIT_SYMBOLS, Card

PAPER, EDGE, SHADOW = "#fffdf7", "#9a9587", "#0a3d24"
RED, BLACK, GOLD, BLUE = "#c4161c", "#17181c", "#ffd24a", "#27458f"
TALLNESS = 1.42

_FIGURES = {JACK: "♞", QUEEN: "♛", KING: "♚", 0: "★"}
# The pips of each rank: the heights of those in the two side columns, and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def font(pixels: float, weight: str = "normal") -> tuple[str, int, str]:
    return "Helvetica", -max(round(pixels), 1), weight


def rounded(
    canvas: tk.Canvas,
    box: tuple[float, float, float, float],
    radius: float,
    fill: str,
    outline: str = "",
    width: float = 1,
    tag: str = "",
) -> None:
    left, top, right, bottom = box
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    points = []
    for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        dx, dy = radius * ((next_x > x) - (next_x < x)), radius * ((next_y > y) - (next_y < y))
        # A doubled point keeps the side straight, so that only the corner is smoothed.
        points += [(x, y), *[(x + dx, y + dy)] * 2, *[(next_x - dx, next_y - dy)] * 2]
    canvas.create_polygon(points, smooth=True, fill=fill, outline=outline, width=width, tags=tag)


class Place(NamedTuple):
    """Where a card lies on a canvas, by its top left corner. What is drawn there bears its tag."""

    canvas: tk.Canvas
    x: float
    y: float
    width: float
    tag: str = ""

    def face(self, card: Card) -> None:
        self._blank()
        ink, suit = RED if card.is_red else BLACK, SUIT_SYMBOLS.get(card.suit, "★")
        label = RANK_LABELS.get(card.rank, "JK")
        for across, down, angle in ((0.125, 0.09, 0), (0.875, 0.91, 180)):
            self._text(across, down, label, 0.2 if len(label) == 1 else 0.165, ink, angle, "bold")
            self._text(across, down + (0.12 if angle == 0 else -0.12), suit, 0.18, ink, angle)
        if card.rank in _FIGURES:
            rounded(self.canvas, self._box(0.25, 0.19), 4, "#fbefc8", ink, tag=self.tag)
            self._text(0.5, 0.5, _FIGURES[card.rank], 0.55, ink)
            self._text(0.5, 0.23, suit, 0.2, ink)
            self._text(0.5, 0.77, suit, 0.2, ink, 180)
        elif card.rank in _PIPS:
            sides, middle = _PIPS[card.rank]
            for across, heights in ((0.345, sides), (0.655, sides), (0.5, middle)):
                for height in heights:
                    self._text(across, 0.2 + 0.6 * height, suit, 0.235, ink, 180 * (height > 0.5))
        else:
            self._text(0.5, 0.5, suit, 0.65, ink)

    def back(self) -> None:
        self._blank()
        rounded(self.canvas, self._box(0.06, 0.06), 0.08 * self.width, BLUE, tag=self.tag)
        rounded(
            self.canvas, self._box(0.11, 0.11), 0.05 * self.width, BLUE, "#b9c8f0", tag=self.tag
        )
        for row in range(7):
            for across in (0.38, 0.62) if row % 2 else (0.26, 0.5, 0.74):
                self._text(across, 0.185 + 0.105 * row, "♦", 0.2, "#7f9ae0")

    def value(self, text: str) -> None:
        """A card that is only a number."""
        self._blank()
        rounded(
            self.canvas, self._box(0.06, 0.06), 0.08 * self.width, "#e8eefc", BLUE, tag=self.tag
        )
        self._text(0.5, 0.5, text, min(0.5, 1.15 / len(text)), BLUE, weight="bold")

    def empty(self) -> None:
        rounded(self.canvas, self._box(0, 0), 0.12 * self.width, "#125c37", "#4c9a70", 2, self.tag)

    def halo(self, colour: str = GOLD) -> None:
        """Mark the card as chosen. Draw this first."""
        rounded(self.canvas, self._box(-0.05, -0.05), 0.18 * self.width, colour, tag=self.tag)

    def _blank(self) -> None:
        radius = 0.12 * self.width
        shadow = self._replace(x=self.x + 1, y=self.y + 2)._box(0, 0)
        rounded(self.canvas, shadow, radius, SHADOW, tag=self.tag)
        rounded(self.canvas, self._box(0, 0), radius, PAPER, EDGE, tag=self.tag)

    def _box(self, side: float, end: float) -> tuple[float, float, float, float]:
        """The card less its margins, which are in card widths."""
        _, x, y, w, _ = self
        return x + side * w, y + end * w, x + (1 - side) * w, y + (TALLNESS - end) * w

    def _text(
        self,
        across: float,
        down: float,
        text: str,
        size: float,
        ink: str,
        angle: float = 0,
        weight: str = "normal",
    ) -> None:
        x, y = self.x + across * self.width, self.y + down * self.width * TALLNESS
        style = font(size * self.width, weight)
        self.canvas.create_text(x, y, text=text, font=style, fill=ink, angle=angle, tags=self.tag)
