"""A review stands beside the board as it was, with the move played and the better one marked."""

import re
from collections.abc import Iterator

from cardkit.gui.faces import back, face
from cardkit.gui.pen import BAR, BLACK, DIM, FELT, GOLD, PAPER, SKY, Box
from cardkit.gui.scene import Piece
from cardkit.gui.widgets import arrow, keycap, label, panel
from solitaire.coach.review import Comparison
from solitaire.window.layout import DECK_PLACE, DISCARD_PLACE, PLACES, Layout, Place

ZOOM = 0.62  # The board is drawn this small, to leave room for the text.


def review_pieces(text: str, comparison: Comparison, area: Box) -> Iterator[Piece]:
    layout = Layout(comparison.view, area._replace(y=area.y / ZOOM + 30, height=area.height / ZOOM))
    moves = {"Yours": (comparison.move, GOLD), "Better": (comparison.advice.move, SKY)}
    marks = {move.card: ink for move, ink in moves.values() if move.card}
    yield Piece("review-felt", area, panel(FELT, radius=0))
    boxes = {}
    for place in PLACES:
        yield Piece(f"review-place-{place}", layout.home(place).scaled(ZOOM), layout.empty(place))
        for at, (card, box) in enumerate(layout.cards(place)):
            boxes[card] = box = box.scaled(ZOOM)
            look = face(card, marks.get(card, "")) if card else back()
            yield Piece(f"review-card-{place}-{at}", box, look)
    for word, (move, ink) in moves.items():
        target = Place.reached_by(move) if move.card else DISCARD_PLACE
        source = boxes[move.card] if move.card else layout.home(DECK_PLACE).scaled(ZOOM)
        (x, y), (end_x, end_y) = source.centre, layout.top(target).scaled(ZOOM).centre
        yield Piece(f"arrow-{word}", Box(x, y, end_x - x, end_y - y), arrow(ink))
        tag = Box(x - 28, y + (8 if ink == GOLD else 32), 56, 22)  # Both may move the same card.
        yield Piece(f"tag-{word}", tag, keycap(word, "", True, ink))
    caption = label(f"The board before move {comparison.number}", 15, DIM)
    yield Piece("review-caption", Box(0, area.y + 4, ZOOM * area.width, 22), caption)
    paper = Box(ZOOM * area.width, area.y + 10, (1 - ZOOM) * area.width - 12, area.height - 10)
    # The text was wrapped for a terminal, where an indented line goes on with the one before.
    prose = re.sub(r"\n +", " ", text).replace("\n", "\n\n")
    yield Piece("paper", paper, panel(PAPER, BAR, thick=3))
    yield Piece("page", paper.grown(-16, -40).moved(0, -28), label(prose, 16, BLACK, style="left"))
