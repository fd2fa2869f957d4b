"""Users' text made safe to show on a terminal."""

QUOTE_LIMIT = 16  # With at most so many characters quoted, a message fits in 80 columns.


def quoted(text: str) -> str:
    """Typed text made short and safe, to stand in a message."""
    shown, length = repr(text[: QUOTE_LIMIT + 1]), QUOTE_LIMIT
    while len(shown) > QUOTE_LIMIT + len("''"):
        length -= 1
        shown = repr(f"{text[:length]}...")
    return shown


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)
