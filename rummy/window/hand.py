"""This module lays out a hand so that made sets, near-sets and loose cards are told apart."""

from collections.abc import Iterator, Sequence
from itertools import islice

from cardkit import Card
from cardkit.gui.pen import BLACK, CHALK, DIM, GOLD, SHADE, Box
from cardkit.gui.scene import WIDTH, Piece
from cardkit.gui.widgets import label, panel
from rummy.grouping import Group, Status

GAP, MARGIN = 22, 20  # This much is left between groups, and at the table's sides.
# Each status of a group has its own tray, with a word on it.
TRAYS = {
    Status.MADE: (panel("#e3b93c", GOLD, thick=2), label("Set", 14, BLACK, style="bold")),
    Status.NEAR: (panel(SHADE, DIM, thick=2), label("Near", 14, CHALK)),
    Status.LOOSE: (panel(""), label("Loose", 14, DIM)),
}


def spread(groups: Sequence[Group], middle: Box) -> Iterator[tuple[Card, Box]]:
    """Place each card. Cards overlap within a group, as little as the table allows."""
    overlaps = sum(len(group.cards) - 1 for group in groups)
    solid = len(groups) * (middle.width + GAP) - GAP
    pitch = min(0.62 * middle.width, (WIDTH - 2 * MARGIN - solid) / overlaps)
    x = (WIDTH - solid - pitch * overlaps) / 2
    for group in groups:
        for card in group.cards:
            yield card, middle._replace(x=x)
            x += pitch
        x += middle.width + GAP - pitch


def trays(sets: Sequence[Group], middle: Box, name: str) -> Iterator[Piece]:
    """Put a tray under each group of a hand that is shown by its sets."""
    places = spread(sets, middle)
    for at, (status, cards) in enumerate(sets):
        boxes = [box for _, box in islice(places, len(cards))]
        group = boxes[0]._replace(width=boxes[-1].right - boxes[0].x)
        tray, word = TRAYS[status]
        yield Piece(f"{name}-{at}", group.grown(7, 16).moved(0, 9), tray)
        yield Piece(f"{name}-{at}-word", group._replace(y=group.bottom + 3, height=21), word)


def tabs(sets: Sequence[Group], groups: Sequence[Group], middle: Box) -> Iterator[Piece]:
    """Put a tab under each card of a set or near-set, in a hand sorted by suit or rank."""
    unplaced = list(spread(groups, middle))
    for status, cards in sets:
        for card in cards if status is not Status.LOOSE else ():
            _, box = unplaced.pop([held for held, _ in unplaced].index(card))
            tab = Box(box.x + 3, box.bottom + 5, 48, 20)
            for part, look in enumerate(TRAYS[status]):
                yield Piece(f"tab-{len(unplaced)}-{part}", tab, look)
