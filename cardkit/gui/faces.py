"""These looks draw cards, in units of a card's width. A mark, GOLD or SKY, colours the edge."""

from cardkit.cards import JACK, KING, QUEEN, RANK_LABELS, SUIT_SYMBOLS, Card
from cardkit.gui.pen import BLACK, BLUE, GOLD, LINE, PAPER, RED, SHADE, SKY, Box, Pen, look

ASPECT = 1.42  # A card is this many times as tall as it is wide.
CORNER = 0.075
EDGE, PALE_BLUE, ICE = "#77746a", "#7f9ae0", "#e8eefc"
TINTS = {"": PAPER, GOLD: "#fff3c2", SKY: "#dff3ff"}  # A card's mark tints its paper.

_FIGURES = {JACK: "♞", QUEEN: "♛", KING: "♚", 0: "★"}


def card_box(x: float, y: float, width: float) -> Box:
    """Return the box of a card whose top edge has its middle at this point."""
    return Box(x - width / 2, y, width, ASPECT * width)


@look
def face(pen: Pen, box: Box, card: Card, mark: str = "") -> None:
    """A face can be read from its top edge alone, or from its left edge."""
    ink, rank_ink = (RED, PAPER) if card.is_red else (BLACK, BLACK)
    w, suit, rank = box.width, SUIT_SYMBOLS.get(card.suit, "★"), RANK_LABELS.get(card.rank, "JK")
    _blank(pen, box, mark)
    if card.is_red:  # Its rank is white on red, so that it differs from black in greys too.
        pen.panel(Box(0.015 * w, 0.015 * w, 0.25 * w, 0.255 * w), RED, radius=0.06 * w)
    rank_size = 0.215 if len(rank) == 1 else 0.165
    pen.sign((0.14 * w, 0.145 * w), rank, rank_size * w, rank_ink, bold=True)
    pen.sign((0.135 * w, 0.42 * w), suit, 0.19 * w, ink)
    pen.sign((0.84 * w, 0.155 * w), suit, 0.24 * w, ink)
    pen.sign((0.5 * w, 0.88 * w), _FIGURES.get(card.rank, suit), 0.8 * w, ink)


@look
def back(pen: Pen, box: Box, mark: str = "") -> None:
    """A back is not told which card it hides, so the canvas cannot give it away."""
    w = box.width
    _blank(pen, box, mark)
    pen.panel(box.grown(-0.045 * w, -0.045 * w), BLUE, radius=0.04 * w)
    pen.panel(box.grown(-0.11 * w, -0.11 * w), "", PALE_BLUE, radius=0)
    pen.sign(box.centre, "♠ ♥\n♦ ♣", 0.22 * w, PALE_BLUE)


@look
def number_face(pen: Pen, box: Box, text: str, mark: str = "") -> None:
    """This face shows only a number."""
    w = box.width
    _blank(pen, box, mark)
    pen.panel(box.grown(-0.06 * w, -0.06 * w), ICE, BLUE, radius=0.04 * w)
    pen.sign(box.centre, text, w * min(0.5, 1.15 / len(text)), BLUE, bold=True)


@look
def space(pen: Pen, box: Box, sign: str = "", mark: str = "") -> None:
    """A space shows where a card could lie, with a sign of what it takes."""
    pen.panel(box, SHADE, mark or LINE, 4 if mark else 1, CORNER * box.width)
    pen.sign(box.centre, sign, 0.5 * box.width, mark or LINE)


def _blank(pen: Pen, box: Box, mark: str) -> None:
    pen.panel(box, TINTS[mark], mark or EDGE, 4 if mark else 1, CORNER * box.width)
