"""What a player can get wrong. The text of each exception is its cause, in one line."""

QUOTE_LIMIT = 16  # Keeps a message that quotes the player within 80 columns.


class Mistake(ValueError):
    """Input that was refused. Nothing has changed."""


class Unreadable(Mistake):
    """Text that means nothing."""


class Illegal(Mistake):
    """A request that is understood, and that the rules forbid."""


def quoted(text: str) -> str:
    """Typed text made short and safe, to stand in a message.

    >>> print(quoted("ring\\a"), quoted("a rather long line of text"))
    'ring\\x07' 'a rather long...'
    """
    return repr(text if len(text) <= QUOTE_LIMIT else text[: QUOTE_LIMIT - 3] + "...")
