"""The only code that reads the player's lines and writes to their terminal."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from time import monotonic

import click

from cardkit.art import red
from cardkit.cards import SUIT_NAMES, SUIT_SYMBOLS
from cardkit.play.dialogue import Look
from cardkit.play.typed import LINE_LIMIT, bounded_lines, is_skipped

WIDTH = 80
PATIENCE = 0.25  # Seconds of silence before a player wonders whether anything is happening.

_RED_CARD = r"\b(?:10|[2-9AJQK])(?:[HD]\b| of [♥♦])|[♥♦]"
_IN_ASCII = str.maketrans(
    {SUIT_SYMBOLS[suit]: name for suit, name in SUIT_NAMES.items()} | {"×": "x", "÷": "/", "−": "-"}
)


def use_utf8() -> None:
    """Read UTF-8 as any system saves it, and write UTF-8 whatever the locale."""
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


class Console:
    """A terminal, or the pipes that stand in for one."""

    def __init__(self, plain: bool) -> None:
        self.is_terminal = sys.stdin.isatty()
        wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        pictures = Look.COLOUR if wants_colour and sys.stdout.isatty() else Look.PICTURES
        self.look = Look.PLAIN if plain else pictures
        self._script = (line for line in bounded_lines(sys.stdin) if not is_skipped(line))
        if self.is_terminal:
            with suppress(ImportError):  # Windows edits lines without it.
                import readline  # noqa: F401

    def say(self, reply: Iterable[str]) -> None:
        text = "".join(f"{part}\n" for part in reply)
        if self.look is Look.PLAIN:
            text = "".join(map(_plain, text.splitlines()))
        elif self.look is Look.COLOUR:
            text = re.sub(_RED_CARD, lambda card: red(card[0]), text)
        click.echo(text, nl=False, color=self.look is Look.COLOUR)

    def ask(self, prompt: str) -> str:
        """The next line that is neither blank nor a comment. End of input reads as `quit`."""
        if self.is_terminal:
            return _typed_line(prompt)
        click.echo(prompt, nl=False)
        line = next(self._script, "quit")
        self.say([_echo(line)])
        return line


def _typed_line(prompt: str) -> str:
    try:
        while is_skipped(line := input(prompt)):
            pass
    except EOFError:
        click.echo("quit")
        return "quit"
    return line


def _echo(line: str) -> str:
    """A scripted line as it would look typed, with nothing in it that a terminal would obey."""
    shown = line[:40] + "..." if len(line) > LINE_LIMIT else line
    spaced = shown.replace("\t", " ").replace("\N{NO-BREAK SPACE}", " ")
    return "".join(c if c.isprintable() else "?" for c in spaced).strip()


def _plain(line: str) -> str:
    text = line.translate(_IN_ASCII).encode("ascii", "replace").decode()
    must_wrap = len(text) > WIDTH and not text.startswith("Error: ")
    return (click.wrap_text(text, WIDTH) if must_wrap else text) + "\n"


def listing(items: Iterable[str]) -> str:
    """One to a line for a script. On a terminal, packed so that the first do not scroll away."""
    if not sys.stdout.isatty():
        return "\n".join(items)
    unbreakable = ", ".join(item.replace(" ", "_") for item in items)
    return click.wrap_text(unbreakable, WIDTH).replace("_", " ")


class Interrupted(Exception):
    """A player at a terminal stopped some slow work, and wants the prompt back."""


@contextmanager
def thinking() -> Iterator[Callable[[], None]]:
    """Give slow work a function to call now and then, which tells a terminal that it is busy."""
    message = "Thinking... (Ctrl-C stops)"
    due, is_shown = monotonic() + PATIENCE, False

    def tick() -> None:
        nonlocal is_shown
        if not is_shown and monotonic() > due and sys.stdout.isatty():
            is_shown = True
            click.echo(message, nl=False)

    try:
        yield tick
    except KeyboardInterrupt:
        if sys.stdin.isatty():
            raise Interrupted from None
        raise
    finally:
        if is_shown:
            click.echo("\r" + " " * len(message + "^C") + "\r", nl=False)
