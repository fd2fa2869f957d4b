"""The looks of all that is not a card."""

from dataclasses import dataclass

from cardkit.gui.pen import BAR, BLACK, CHALK, DIM, GOLD, LINE, MONO, PAPER, Align, Box, Look, Pen

CREAM, GREY, DULL = "#f1e9d2", "#57523f", "#17492f"


@dataclass(frozen=True)
class Label(Look):
    text: str
    size: float = 16
    ink: str = CHALK
    bold: bool = False
    align: Align = "center"

    def draw(self, pen: Pen, box: Box) -> None:
        pen.write(box, self.text, self.size, self.ink, self.bold, self.align)


@dataclass(frozen=True)
class Panel(Look):
    fill: str
    edge: str = ""
    radius: float = 10
    thick: float = 2

    def draw(self, pen: Pen, box: Box) -> None:
        pen.panel(box, self.radius, self.fill, self.edge, self.thick)


@dataclass(frozen=True)
class Figure(Look):
    """A number under its name."""

    name: str
    value: str

    def draw(self, pen: Pen, box: Box) -> None:
        pen.write(Box(2, 2, box.width - 4, 17), self.name, 13, DIM)
        pen.write(Box(2, 18, box.width - 4, 24), self.value, 18, CHALK, bold=True)


@dataclass(frozen=True)
class Keycap(Look):
    """A button, with its key under its label."""

    label: str
    key: str = ""
    is_enabled: bool = True
    mark: str = ""

    def draw(self, pen: Pen, box: Box) -> None:
        fill, ink, faint = (
            (self.mark or CREAM, BLACK, GREY) if self.is_enabled else (DULL, LINE, LINE)
        )
        pen.panel(box, 7, fill)
        if self.key:
            middle = box.height / 2
            pen.write(Box(2, middle - 19, box.width - 4, 21), self.label, 15, ink, bold=True)
            pen.sign(box.width / 2, middle + 10, self.key, 13, faint)
        else:
            pen.sign(*box.centre, self.label, 0.6 * box.height, ink, bold=True)


@dataclass(frozen=True)
class Banner(Look):
    """How a game has ended."""

    headline: str
    detail: str

    def draw(self, pen: Pen, box: Box) -> None:
        pen.panel(box, 14, BAR, GOLD, 2)
        inside = box.grown(-16, -10)
        upper = inside._replace(height=0.5 * inside.height)
        pen.write(upper, self.headline, 0.75 * upper.height, GOLD, bold=True)
        pen.write(upper.moved(0, upper.height), self.detail, 17, CHALK)


@dataclass(frozen=True)
class Sheet(Look):
    """A page in columns, on as much paper as it needs."""

    text: str

    def draw(self, pen: Pen, box: Box) -> None:
        spare = max(box.height - 21 * (self.text.count("\n") + 1) - 90, 0)
        paper = box.grown(0, -spare / 2)
        pen.panel(paper, 12, PAPER, BAR, 3)
        pen.write(paper.grown(-24, -30).moved(0, -12), self.text, 17, BLACK, family=MONO)
        pen.sign(box.width / 2, paper.bottom - 22, "Click or press any key to go on.", 14, GREY)
