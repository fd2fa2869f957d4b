"""The parts of a reply. Each is text, and its type tells a front end how to show it.

A part that is a plain `str` is news of what just happened.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

Reply = Iterator[str]


class Style(NamedTuple):
    """How the player wants things told."""

    plain: bool = False  # This asks for sentences that suit a screen reader.
    colour: bool = False
    notes: bool = False  # This adds lines that help a person, and that a script would not expect.


class Screen(str):
    """The table as text, which a window draws in its own way."""


class Outcome(str):
    """A win or a loss."""


class Daily(str):
    """The name of the daily deal, or the line about it to show a friend."""


class Hint(str):
    """Advice, with the move that it names."""

    move: object

    def __new__(cls, move: object) -> Self:
        hint = super().__new__(cls, f"Hint: {move}")
        hint.move = move
        return hint


class Page(str):
    """Lines that are laid out in columns, to be read at leisure."""


class Manual(Page):
    """Help or an exported board, whose cards are to be typed as they stand."""


class Listing(str):
    """Lines that could be typed, which may be packed where there is little room."""


class Error(str):
    """Why a line was refused."""


class Notice(str):
    """Something about the program rather than the game, which no transcript should hold."""
