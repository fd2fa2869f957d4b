"""What a player can get wrong. The text of each exception is its cause, in one line."""

from collections.abc import Iterator
from contextlib import contextmanager


class Mistake(ValueError):
    """Input that was refused. Nothing has changed."""


class Unreadable(Mistake):
    """Text that means nothing."""


class Illegal(Mistake):
    """A request that is understood, and that the rules forbid."""


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where any mistake was found."""
    try:
        yield
    except Mistake as mistake:
        raise type(mistake)(f"in {place}, {mistake}") from None
