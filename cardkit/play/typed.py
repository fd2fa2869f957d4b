"""Lines of input: how long they may be, which are skipped, and what they may hold."""

from collections.abc import Iterator
from typing import TextIO
from unicodedata import category

from cardkit.mistakes import Unreadable
from cardkit.notation import split_words

LINE_LIMIT = 1000


def bounded_lines(stream: TextIO) -> Iterator[str]:
    """The lines of a stream. One that is too long is cut just past the limit, not held whole."""
    while line := stream.readline(LINE_LIMIT + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(1 << 20)


def tidy(line: str) -> str:
    """A typed line in lower case, with single spaces. Refuses what no player means to type.

    >>> tidy("  2,\\t6S,  2")
    '2 6s 2'
    """
    if len(line) > LINE_LIMIT:
        raise Unreadable(f"a line holds at most {LINE_LIMIT:,} characters")
    for character in "" if line.isascii() and line.isprintable() else line:
        if character == "\N{REPLACEMENT CHARACTER}":
            raise Unreadable("that line is not UTF-8 text")
        if not character.isprintable() and character != "\t" and category(character) != "Zs":
            raise Unreadable(f"that line has a control character (U+{ord(character):04X})")
        if category(character).startswith("N") and not character.isascii():
            raise Unreadable("write numbers with the digits 0 to 9")
    return " ".join(split_words(line.lower()))


def is_skipped(line: str) -> bool:
    """Whether a line is blank or a comment."""
    text = line.replace(",", " ").strip(" \t\n\N{NO-BREAK SPACE}")
    return len(line) <= LINE_LIMIT and text[:1] in ("", "#")
