"""These looks draw all that is not a card."""

from typing import Any, Literal

from cardkit.gui.pen import BAR, BLACK, CHALK, GOLD, LINE, MONO, SANS, Box, Pen, look

CREAM, GREY, DULL = "#f1e9d2", "#57523f", "#17492f"
Style = Literal["centred", "bold", "left", "columns"]
panel = look(Pen.panel)


@look
def label(
    pen: Pen, box: Box, text: str, size: float = 16, ink: str = CHALK, style: Style = "centred"
) -> None:
    """Write text as much smaller as it must be to fit. Text in columns is not wrapped."""
    canvas, width, height = pen.canvas, box.width * pen.scale, box.height * pen.scale
    family, weight = MONO if style == "columns" else SANS, "bold" if style == "bold" else "normal"
    layouts = {"left": {"width": width, "anchor": "w"}, "columns": {}}
    options: Any = layouts.get(style, {"width": width, "justify": "center"})
    at = pen.at(box.x if style == "left" else box.centre[0], box.centre[1])
    for pixels in range(pen.pixels(size), 0, -1):
        font = family, -pixels, weight
        item = canvas.create_text(at, text=text, font=font, fill=ink, tags=pen.tag, **options)
        left, top, right, bottom = canvas.bbox(item)
        fits = right - left <= width + 3 and bottom - top <= height + 1  # Tk pads its answer.
        if fits or not text or pixels == 1:
            break
        canvas.delete(item)


@look
def arrow(pen: Pen, box: Box, ink: str) -> None:
    """Draw an arrow across a box from its corner. The width and height may be negative."""
    path = [pen.at(0, 0), pen.at(box.width, box.height)]
    for colour, thick in ((BLACK, 7), (ink, 4)):
        item = pen.canvas.create_line(path, fill=colour, width=pen.pixels(thick), tags=pen.tag)
        pen.canvas.itemconfigure(item, arrow="last", arrowshape=(14, 14, 5))


@look
def keycap(pen: Pen, box: Box, text: str, key: str, is_enabled: bool, mark: str) -> None:
    """Draw a button, with its key, if it has one, under its text."""
    ink, faint = (BLACK, GREY) if is_enabled or mark else (LINE, LINE)
    pen.panel(box, mark or (CREAM if is_enabled else DULL), radius=7)
    if key:
        label(text, 15, ink, "bold").draw(pen, Box(2, box.height / 2 - 19, box.width - 4, 21))
        pen.sign((box.width / 2, box.height / 2 + 10), key, 13, faint)
    else:
        pen.sign(box.centre, text, 0.6 * box.height, ink, bold=True)


@look
def banner(pen: Pen, box: Box, headline: str, detail: str) -> None:
    """Tell how a game has ended."""
    pen.panel(box, BAR, GOLD, thick=2, radius=14)
    upper = box.grown(-16, -10)._replace(height=box.height / 2 - 10)
    label(headline, 0.75 * upper.height, GOLD, "bold").draw(pen, upper)
    label(detail, 17).draw(pen, upper.moved(0, upper.height))
