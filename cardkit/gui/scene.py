"""A scene shows a list of pieces on a canvas. It draws what is new, and slides what has moved."""

import tkinter as tk
from collections.abc import Callable, Iterable
from math import dist
from typing import NamedTuple

from cardkit.gui.pen import Box, Look, Pen

WIDTH, HEIGHT = 960, 720  # The table has this size in its own units, and is centred in the window.
MIDDLE = WIDTH / 2
FRAME = 12  # Whatever moves takes a step this often, in milliseconds.
LAG = 0.75  # Each step leaves this share of the way to go, so that a piece lands gently.
ANY_KEY = "any key"

Action = Callable[[], object]
Pixel = tuple[int, int]


class Piece(NamedTuple):
    """A piece is a thing on the table, with what the mouse and the keys can do to it."""

    name: str  # This is its tag on the canvas, and identifies it from one showing to the next.
    box: Box
    look: Look
    click: Action | None = None
    double_click: Action | None = None  # A right click does the same.
    drop: Callable[[float, float], object] | None = None  # This is told where a drag has ended.
    carries: tuple[str, ...] = ()  # A drag takes these pieces along.
    origin: Box | None = None  # It slides from here when it first appears.
    keys: tuple[str, ...] = ()  # Each of these keys clicks it.


class Scene:
    def __init__(self, canvas: tk.Canvas) -> None:
        self.canvas = canvas
        self.scale, self.bounds = 1.0, Box(0, 0, WIDTH, HEIGHT)
        self.pieces: dict[str, Piece] = {}  # They are in order from the lowest up.
        self._corners: dict[str, Pixel] = {}  # Each is drawn here now, in the canvas's order.
        self._lifted: set[str] = set()  # A piece that is dragged, or goes far, is over the others.
        self._held: tuple[str, ...] = ()
        self._next_step = ""

    def resize(self, width: int, height: int, pieces: Callable[[], Iterable[Piece]]) -> None:
        """Fit the table to so many pixels, and draw it afresh."""
        self.scale = min(width / WIDTH, height / HEIGHT)
        spare = width / self.scale - WIDTH, height / self.scale - HEIGHT
        self.bounds = Box(0, 0, WIDTH, HEIGHT).grown(spare[0] / 2, spare[1] / 2)
        self.show([])
        self.show(piece._replace(origin=None) for piece in pieces())

    def show(self, pieces: Iterable[Piece]) -> None:
        earlier, self.pieces = self.pieces, {piece.name: piece for piece in pieces}
        for name in earlier.keys() - self.pieces.keys():
            self.canvas.delete(name)
            del self._corners[name]
        for name, piece in self.pieces.items():
            old = earlier.get(name)
            if old is None or (old.look, old.box[2:]) != (piece.look, piece.box[2:]):
                self._draw(piece)
            if dist(self._corners[name], self._home(piece.box)) > abs(piece.box.width) * self.scale:
                self._lifted.add(name)
        self._restack()
        self._ask_for_step()

    def point(self, x: int, y: int) -> tuple[float, float]:
        """Convert a pixel to the table's units."""
        return self.bounds.x + x / self.scale, self.bounds.y + y / self.scale

    def piece_at(self, x: int, y: int) -> Piece | None:
        """Return the uppermost piece that belongs at a pixel, even if it has yet to arrive."""
        point = self.point(x, y)
        return next((p for p in reversed(self.pieces.values()) if p.box.holds(*point)), None)

    def click_for(self, key: str) -> Action | None:
        """Return the action of the uppermost piece that has a key."""
        keys = {key, key.upper(), ANY_KEY}
        return next((p.click for p in reversed(self.pieces.values()) if keys & {*p.keys}), None)

    def hold(self, piece: Piece, across: int, down: int) -> None:
        """Keep a piece, and those that it carries, so many pixels from where they belong."""
        self._held = (piece.name, *piece.carries)
        self._lifted.update(self._held)
        for name in self._held:
            x, y = self._home(self.pieces[name].box)
            self._put(name, (x + across, y + down))
        self._restack()

    def let_go(self) -> None:
        self._held = ()
        self._ask_for_step()

    def _home(self, box: Box) -> Pixel:
        x, y = box.x - self.bounds.x, box.y - self.bounds.y
        return round(x * self.scale), round(y * self.scale)

    def _draw(self, piece: Piece) -> None:
        name, box = piece.name, piece.box
        self._corners[name] = self._corners.pop(name, self._home(piece.origin or box))
        # The old drawing goes last, or Tk would unload its fonts only to load them again.
        old = self.canvas.find_withtag(name)
        pen = Pen(self.canvas, name, *self._corners[name], self.scale)
        piece.look.draw(pen, box._replace(x=0, y=0))
        self.canvas.delete(*old)

    def _put(self, name: str, corner: Pixel) -> None:
        x, y = self._corners[name]
        self.canvas.move(name, corner[0] - x, corner[1] - y)
        self._corners[name] = corner

    def _ask_for_step(self) -> None:
        self._next_step = self._next_step or self.canvas.after(FRAME, self._step)

    def _step(self) -> None:
        """Slide each piece that is not held toward where it belongs."""
        self._next_step = ""
        for name in self.pieces.keys() - self._held:
            (x, y), (end_x, end_y) = self._corners[name], self._home(self.pieces[name].box)
            if (x, y) == (end_x, end_y):
                self._lifted.discard(name)
            else:
                self._put(name, (end_x + int(LAG * (x - end_x)), end_y + int(LAG * (y - end_y))))
                self._ask_for_step()
        self._restack()

    def _restack(self) -> None:
        """Raise only the pieces that are out of order, as Tk repaints all that is raised."""
        rest = iter(list(self._corners))
        for name in sorted(self.pieces, key=self._lifted.__contains__):
            if name not in rest:
                self.canvas.tag_raise(name)
                self._corners[name] = self._corners.pop(name)
