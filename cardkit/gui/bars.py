"""The bars around the table are a header above it, and a message and a toolbar below it."""

from collections.abc import Iterator
from typing import NamedTuple

from cardkit.gui.keys import REDO_KEY, UNDO_KEY
from cardkit.gui.pen import BAR, DIM, Box, Look
from cardkit.gui.scene import WIDTH, Action, Piece
from cardkit.gui.widgets import keycap, label, panel

HEADER, MESSAGE, TOOLBAR = 44, 44, 54  # These are heights.
SECOND_KEYS = {"Undo": UNDO_KEY, "Redo": REDO_KEY}


class Button(NamedTuple):
    label: str
    key: str
    action: Action
    is_enabled: bool = True

    def piece(self, box: Box, mark: str = "") -> Piece:
        look = keycap(self.label, self.key, self.is_enabled, mark)
        click = self.action if self.is_enabled else None
        keys = self.key, SECOND_KEYS.get(self.label, self.key)
        return Piece(self.label.replace(" ", "-"), box, look, click, keys=keys)


def header(bounds: Box, heading: str, figures: list[tuple[str, object]]) -> Iterator[Piece]:
    box = Box(16, bounds.y, WIDTH - 32, HEADER)
    room = min(104 * len(figures), 0.75 * box.width)
    yield Piece("top", bounds._replace(height=HEADER), panel(BAR, radius=0))
    yield Piece("heading", box._replace(width=box.width - room), label(heading, 14, DIM, "left"))
    cells = box._replace(x=box.right - room, width=room).columns(len(figures), room)
    for at, (name, value) in enumerate(figures):
        upper = cells[at].grown(-2, -2)._replace(height=17)
        lower = upper._replace(y=upper.y + 16, height=24)
        yield Piece(f"figure-{at}-name", upper, label(name, 13, DIM))
        yield Piece(f"figure-{at}", lower, label(str(value), 18, style="bold"))


def footer(bounds: Box, message: Look, buttons: list[Button]) -> Iterator[Piece]:
    top = bounds.bottom - TOOLBAR
    yield Piece("bottom", bounds._replace(y=top, height=TOOLBAR), panel(BAR, radius=0))
    boxes = Box(6, top, WIDTH - 12, TOOLBAR).columns(len(buttons), widest=116)
    for button, box in zip(buttons, boxes, strict=True):
        yield button.piece(box.grown(-3, -6))
    yield Piece("message", Box(12, top - MESSAGE, WIDTH - 24, MESSAGE - 2), message)
