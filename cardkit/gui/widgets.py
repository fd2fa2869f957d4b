"""These classes draw all that is not a card."""

from dataclasses import dataclass
from typing import Literal

from cardkit.gui.pen import BAR, BLACK, CHALK, GOLD, LINE, SANS, Box, Look, Pen

CREAM, GREY, DULL = "#f1e9d2", "#57523f", "#17492f"


@dataclass(frozen=True)
class Label(Look):
    """A label is text, made as much smaller as it must be to fit. Only prose is wrapped."""

    text: str
    size: float = 16
    ink: str = CHALK
    bold: bool = False
    align: Literal["left", "center"] = "center"
    family: str = SANS

    def draw(self, pen: Pen, box: Box) -> None:
        canvas, width, height = pen.canvas, box.width * pen.scale, box.height * pen.scale
        item = pen.sign(box.centre, self.text, self.size, self.ink, self.bold)
        if self.family == SANS:
            canvas.itemconfigure(item, width=width, justify=self.align)
        if self.align == "left":
            canvas.itemconfigure(item, anchor="w")
            canvas.coords(item, pen.at(box.x, box.centre[1]))
        for pixels in range(round(self.size * pen.scale), 0, -1):
            canvas.itemconfigure(item, font=pen.font(self.family, pixels / pen.scale, self.bold))
            left, top, right, bottom = canvas.bbox(item)
            if right - left <= width + 3 and bottom - top <= height + 1:  # Tk pads its answer.
                break


@dataclass(frozen=True)
class Panel(Look):
    fill: str
    edge: str = ""
    radius: float = 10
    thick: float = 2

    def draw(self, pen: Pen, box: Box) -> None:
        pen.panel(box, self.radius, self.fill, self.edge, self.thick)


@dataclass(frozen=True)
class Arrow(Look):
    """An arrow crosses its box from the corner. The box's width and height may be negative."""

    ink: str

    def draw(self, pen: Pen, box: Box) -> None:
        for ink, thick in ((BLACK, 7), (self.ink, 4)):
            item = pen.line([(0, 0), (box.width, box.height)], ink, thick)
            pen.canvas.itemconfigure(item, arrow="last", arrowshape=(14, 14, 5))


@dataclass(frozen=True)
class Keycap(Look):
    """A keycap is the look of a button, with its key under its label."""

    label: str
    key: str = ""
    is_enabled: bool = True
    mark: str = ""

    def draw(self, pen: Pen, box: Box) -> None:
        ink, faint = (BLACK, GREY) if self.is_enabled or self.mark else (LINE, LINE)
        pen.panel(box, 7, self.mark or (CREAM if self.is_enabled else DULL))
        if self.key:
            middle = box.height / 2
            Label(self.label, 15, ink, bold=True).draw(pen, Box(2, middle - 19, box.width - 4, 21))
            pen.sign((box.width / 2, middle + 10), self.key, 13, faint)
        else:
            pen.sign(box.centre, self.label, 0.6 * box.height, ink, bold=True)


@dataclass(frozen=True)
class Banner(Look):
    """A banner tells how a game has ended."""

    headline: str
    detail: str

    def draw(self, pen: Pen, box: Box) -> None:
        pen.panel(box, 14, BAR, GOLD, 2)
        inside = box.grown(-16, -10)
        upper = inside._replace(height=0.5 * inside.height)
        Label(self.headline, 0.75 * upper.height, GOLD, bold=True).draw(pen, upper)
        Label(self.detail, 17).draw(pen, upper.moved(0, upper.height))
