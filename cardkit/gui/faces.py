"""These looks draw cards, in units of a card's width. A mark, GOLD or SKY, colours the edge."""

from itertools import product

from cardkit.cards import JACK, KING, QUEEN, RANK_LABELS, SUIT_SYMBOLS, Card
from cardkit.gui.pen import BLACK, BLUE, GOLD, LINE, PAPER, RED, SHADE, SKY, Box, Pen, look

ASPECT = 1.42  # A card is this many times as tall as it is wide.
CORNER = 0.075
EDGE, LATTICE, IVORY, ICE = "#77746a", "#7f9ae0", "#fbefc8", "#e8eefc"
TINTS = {"": PAPER, GOLD: "#fff3c2", SKY: "#dff3ff"}  # A card's mark tints its paper.

_FIGURES = {JACK: "♞", QUEEN: "♛", KING: "♚", 0: "★"}
# Each rank has pips at these heights in the two side columns, and at these in the middle one.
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


def card_box(x: float, y: float, width: float) -> Box:
    """Return the box of a card whose top edge has its middle at this point."""
    return Box(x - width / 2, y, width, ASPECT * width)


@look
def face(pen: Pen, box: Box, card: Card, mark: str = "") -> None:
    """A face can be read from its top edge alone, or from its left edge."""
    ink, rank_ink = (RED, PAPER) if card.is_red else (BLACK, BLACK)
    w, suit, rank = box.width, SUIT_SYMBOLS.get(card.suit, "★"), RANK_LABELS.get(card.rank, "JK")

    def sign(x: float, y: float, text: str, size: float, is_rank: bool = False) -> None:
        item = pen.sign((x * w, y * w), text, size * w, rank_ink if is_rank else ink, is_rank)
        if y > ASPECT / 2 + 0.01:  # The lower half is upside down.
            pen.canvas.itemconfigure(item, angle=180)

    def at_both_ends(x: float, y: float, text: str, size: float, is_rank: bool = False) -> None:
        sign(x, y, text, size, is_rank)
        sign(1 - x, ASPECT - y, text, size, is_rank)

    _blank(pen, box, mark)
    if card.is_red:  # Its rank is white on red, so that it differs from black in greys too.
        for x, y in ((0.015, 0.015), (0.735, ASPECT - 0.27)):
            pen.panel(Box(x * w, y * w, 0.25 * w, 0.255 * w), RED, radius=0.06 * w)
    at_both_ends(0.14, 0.145, rank, 0.215 if len(rank) == 1 else 0.165, is_rank=True)
    at_both_ends(0.135, 0.38, suit, 0.17)
    if card.rank in _FIGURES:
        pen.panel(box.grown(-0.25 * w, -0.08 * w), IVORY, ink, radius=0.04 * w)
        at_both_ends(0.5, 0.2, suit, 0.24)
        sign(0.5, ASPECT / 2, _FIGURES[card.rank], 0.53)
    elif card.rank in _PIPS:
        sides, middle = _PIPS[card.rank]
        for x, heights in ((0.35, sides), (0.65, sides), (0.5, middle)):
            for height in heights:
                sign(x, 0.2 + (ASPECT - 0.4) * height, suit, 0.26)
    else:
        sign(0.5, ASPECT / 2, suit, 0.7)


@look
def back(pen: Pen, box: Box, mark: str = "") -> None:
    """A back is not told which card it hides, so the canvas cannot give it away."""
    w = box.width
    _blank(pen, box, mark)
    pen.panel(box.grown(-0.045 * w, -0.045 * w), BLUE, radius=0.04 * w)
    field = box.grown(-0.11 * w, -0.11 * w)
    pen.panel(field, "", LATTICE, radius=0)
    across, down = field.width / 5, field.height / 7
    for row, phase in product(range(7), (0, 1)):  # Two zigzags make each row of the lattice.
        corners = ((column, row + (column + phase) % 2) for column in range(6))
        pen.line([(field.x + x * across, field.y + y * down) for x, y in corners], LATTICE)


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
