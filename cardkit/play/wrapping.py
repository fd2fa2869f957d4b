"""Fitting text to the width of the screen."""

from collections.abc import Iterable, Mapping
from unicodedata import east_asian_width

WIDTH = 80  # Every screen fits in so many columns.


def packed(items: Iterable[str], gap: str, indent: str = "") -> list[str]:
    """Items on as few lines as they fit on, each kept whole."""
    lines: list[str] = []
    for item in items:
        if lines and columns(lines[-1] + gap + item) <= WIDTH:
            lines[-1] += gap + item
        else:
            lines.append(indent + item if lines else item)
    return lines


def wrapped(sentences: Iterable[str]) -> list[str]:
    """Each sentence on a line, or on more if it is long."""
    from textwrap import wrap

    return [line for each in sentences for line in wrap(each, WIDTH, subsequent_indent="  ")]


def scoreboard(heading: str, scores: Mapping[str, int]) -> list[str]:
    """Each side's score, after a heading, as in `Score: you 34   computer 0`."""
    first, *others = (f"{name} {score}" for name, score in scores.items())
    return packed([f"{heading} {first}", *others], "   ", indent="  ")


def columns(text: str) -> int:
    """The width of text on a terminal, at most: East Asian characters take two columns."""
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
