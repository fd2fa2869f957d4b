"""The only code that reads the player's lines and writes to their terminal."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import TextIOWrapper
from itertools import groupby

import click

from cardkit.art import red
from cardkit.cards import SUIT_NAMES, SUIT_SYMBOLS
from cardkit.play.input_lines import JOINERS, LINE_LIMIT, bounded_lines, decoded, is_skipped
from cardkit.play.reply import Error, Listing, Notice, Style
from cardkit.play.wrapping import WIDTH, packed
from cardkit.safe_text import printable

if sys.platform == "win32":
    from cardkit.terminal import win32

MOST_LISTED = 10  # A terminal packs a listing of more lines, so that its start stays in view.

_RED_CARD = r"\b(?:10|[2-9AJQK])(?:[HD]\b| of [♥♦])|[♥♦]"
_IN_ASCII = str.maketrans({SUIT_SYMBOLS[suit]: name for suit, name in SUIT_NAMES.items()})
_IN_ASCII |= str.maketrans({"×": "x", "÷": "/", "−": "-"})


def is_terminal() -> bool:
    """Whether a person is typing."""
    is_device = sys.stdin is not None and sys.stdin.isatty()
    return is_device and (sys.platform != "win32" or win32.has_keyboard())


class Console:
    """A terminal, or the pipes that stand in for one."""

    def __init__(self, plain: bool, notes: bool | None = None) -> None:
        self.is_terminal = is_terminal()
        wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._has_screen = sys.stdout.isatty()
        colour = wants_colour and self._has_screen and not plain
        has_person = self.is_terminal and self._has_screen
        self.style = Style(plain, colour, has_person if notes is None else notes)
        self.names: Sequence[str] = ()  # --plain keeps the letters of these, though not ASCII.
        self.line_number = 0  # This counts the lines read, for --strict to name one.
        self.script = self._scripted_lines()
        if self.is_terminal:
            if isinstance(sys.stdin, TextIOWrapper):
                sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
            with suppress(ImportError):  # Windows edits lines without it.
                import readline  # noqa: F401

    def say(self, reply: Iterable[str]) -> None:
        for is_notice, parts in groupby(reply, lambda part: isinstance(part, Notice)):
            text = "".join(map(self._formatted, parts))
            if sys.platform == "win32" and self.style.colour:
                win32.echo_in_colour(text, err=is_notice)
            else:
                click.echo(text, nl=False, err=is_notice, color=self.style.colour)

    def _formatted(self, part: str) -> str:
        """A part of a reply as it is printed: wrapped, packed or coloured, and with its newline."""
        if self.style.plain:
            lines = [self._in_ascii(line) for line in part.split("\n")]
            if not isinstance(part, Error):
                lines = [click.wrap_text(row, WIDTH) if len(row) > WIDTH else row for row in lines]
            return "\n".join(lines) + "\n"
        if isinstance(part, Listing) and self._has_screen and part.count("\n") >= MOST_LISTED:
            part = "\n".join(packed(part.splitlines(), ", "))
        if self.style.colour:
            part = re.sub(_RED_CARD, lambda card: red(card[0]), part)
        return part + "\n"

    def _in_ascii(self, line: str) -> str:
        spared = "".join(self.names).casefold()
        letters = line.translate(_IN_ASCII)
        return "".join(c if c.isascii() or c.casefold() in spared else "?" for c in letters)

    def ask(self, prompt: str) -> str:
        """The next line that is neither blank nor a comment. End of input reads as `quit`."""
        if not self.is_terminal:
            click.echo(prompt, nl=False)
            line = next(self.script, "quit")
            self.say([_echo(line)])
            return line
        self.line_number += 1
        try:
            while is_skipped(line := input(prompt)):
                pass
        except EOFError:
            click.echo("quit")
            return "quit"
        return line

    def _scripted_lines(self) -> Iterator[str]:
        """The lines that are not skipped. A closed standard input is an empty script."""
        if sys.stdin is not None:
            for number, line in enumerate(bounded_lines(decoded(sys.stdin.buffer)), 1):
                if not is_skipped(line):
                    self.line_number = number
                    yield line


def _echo(line: str) -> str:
    """A scripted line as it would look typed, with nothing in it that a terminal would obey."""
    shown = line[:40] + "..." if len(line) > LINE_LIMIT else line
    spaced = shown.translate(JOINERS).replace("\t", " ").replace("\N{NO-BREAK SPACE}", " ")
    return printable(spaced).strip()
