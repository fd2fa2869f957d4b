"""A pen draws on a Tk canvas in the table's own units, which are scaled to fit the window."""

import tkinter as tk
from collections.abc import Callable
from math import cos, radians, sin
from typing import Concatenate, NamedTuple, ParamSpec

FELT, SHADE, BAR, LINE = "#176b45", "#115737", "#0b3423", "#4f9c76"
CHALK, DIM, ALARM = "#f4f8f1", "#b2d9c2", "#ffb9ab"
PAPER, BLACK, RED, BLUE = "#fffdf7", "#17181c", "#dc1f26", "#27458f"
GOLD, SKY = "#ffd24a", "#4fc3ff"  # Gold marks the player's selection, and blue a hint.

SANS, MONO = "Helvetica", "Courier"  # Tk has a family for each of these on every system.
Point = tuple[float, float]
_P = ParamSpec("_P")
_CIRCLE = [(cos(radians(angle)), sin(radians(angle))) for angle in range(9, 360, 18)]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def scaled(self, factor: float) -> "Box":
        return Box(*(factor * length for length in self))

    def grown(self, across: float, down: float) -> "Box":
        """Return this box with so much added at each side, and at each end."""
        return Box(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def columns(self, count: int, widest: float) -> list["Box"]:
        """Return equal boxes side by side, in the middle of this one."""
        width = min(widest, self.width / count)
        left = self.centre[0] - count * width / 2
        return [Box(left + at * width, self.y, width, self.height) for at in range(count)]


class Pen(NamedTuple):
    """A pen measures from a corner, given in pixels. All that it draws bears its tag."""

    canvas: tk.Canvas
    tag: str
    left: int
    top: int
    scale: float

    def panel(self, box: Box, fill: str, edge: str = "", thick: int = 1, radius: float = 9) -> None:
        """Draw a rectangle with round corners."""
        inner = box.grown(-radius, -radius)  # Each corner is an arc around a corner of this box.
        points = []
        for across, down in _CIRCLE:
            x, y = inner.right if across > 0 else inner.x, inner.bottom if down > 0 else inner.y
            points.append(self.at(x + radius * across, y + radius * down))
        width = self.pixels(thick)
        self.canvas.create_polygon(points, fill=fill, outline=edge, width=width, tags=self.tag)

    def sign(self, at: Point, text: str, size: float, ink: str, bold: bool = False) -> None:
        """Draw a few characters around a centre."""
        font = SANS, -self.pixels(size), "bold" if bold else "normal"
        self.canvas.create_text(self.at(*at), text=text, font=font, fill=ink, tags=self.tag)

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return self.left + round(x * self.scale), self.top + round(y * self.scale)


class Look(NamedTuple):
    """A look is a drawing function with its arguments. An equal look need not be drawn again."""

    function: Callable[..., None]
    arguments: tuple[object, ...]
    options: dict[str, object]

    def draw(self, pen: Pen, box: Box) -> None:
        self.function(pen, box, *self.arguments, **self.options)


def look(function: Callable[Concatenate[Pen, Box, _P], None]) -> Callable[_P, Look]:
    """Decorate a function that fills a box, so that a call without pen and box returns a look."""
    return lambda *arguments, **options: Look(function, arguments, options)
