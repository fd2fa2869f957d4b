"""Lines of input: how long they may be, which are skipped, and what they may hold."""

from collections.abc import Iterator
from io import BufferedReader, RawIOBase, TextIOWrapper
from typing import Any, BinaryIO, TextIO, cast
from unicodedata import category

from cardkit.mistakes import Unreadable
from cardkit.notation import split_words

LINE_LIMIT = 1000
BYTE_ORDER_MARK = "\ufeff"
# Persian and Indian keyboards put these unseen marks inside words. They are ignored.
JOINERS = str.maketrans("", "", "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}")


def decoded(stream: BinaryIO) -> TextIO:
    """Bytes as text: UTF-8, or UTF-16 with its mark, and any line ends. Bad bytes are replaced.

    This waits for the first bytes, so call it once they are wanted.
    """
    from json import detect_encoding  # A game at a terminal starts faster without this import.

    buffered: Any = stream if hasattr(stream, "peek") else BufferedReader(cast(RawIOBase, stream))
    # Only a mark may choose the encoding: a stray NUL is one bad line, not a sign of UTF-16.
    start = buffered.peek(3)[:3].replace(b"\0", b"?")
    return TextIOWrapper(buffered, detect_encoding(start), errors="replace")


def bounded_lines(stream: TextIO, limit: int = LINE_LIMIT) -> Iterator[str]:
    """The lines of a stream. One that is too long is cut just past the limit, not held whole.

    Each may begin with a byte-order mark, as it does where files have been joined.
    """
    while line := stream.readline(len(BYTE_ORDER_MARK) + limit + 1):
        yield line.removeprefix(BYTE_ORDER_MARK).removesuffix("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(1 << 20)


def tidy(line: str) -> str:
    """A line in lower case, with single spaces and no commas. Refuses what nobody means to type."""
    if len(line) > LINE_LIMIT:
        raise Unreadable(f"a line holds at most {LINE_LIMIT:,} characters")
    line = line.translate(JOINERS).lstrip(BYTE_ORDER_MARK).strip("\r\n")
    for character in line:
        if " " <= character <= "~":
            continue
        if character == "\N{REPLACEMENT CHARACTER}":
            raise Unreadable("that line is not UTF-8 text")
        if not character.isprintable() and character != "\t" and category(character) != "Zs":
            raise Unreadable(f"that line has a control character (U+{ord(character):04X})")
        if category(character).startswith("N") and not character.isascii():
            raise Unreadable("write numbers with the digits 0 to 9")
    return " ".join(split_words(line.lower()))


def is_skipped(line: str) -> bool:
    """Whether a line is blank or a comment."""
    text = line.replace(",", " ").strip(" \t\n\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}")
    return len(line) <= LINE_LIMIT and text[:1] in ("", "#")
