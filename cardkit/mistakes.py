"""What a player can get wrong. The text of each exception is its cause, in one line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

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
    start = text[:QUOTE_LIMIT]
    if start == text and len(repr(text)) <= QUOTE_LIMIT + len("''"):
        return repr(text)
    while len(repr(f"{start}...")) > QUOTE_LIMIT + len("''"):
        start = start[:-1]
    return repr(f"{start}...")


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else "?" for character in text)


def checked(rules: type[T]) -> type[T]:
    """Make a named tuple call its `check` when it is made. A dataclass would slow every start."""
    rules.__init__ = lambda self, *_, **__: self.check()  # type: ignore[method-assign]
    rules._make = classmethod(lambda cls, values: cls(*values))  # type: ignore[attr-defined]
    return rules


def check_whole(name: str, value: object, low: int, high: int | None = None) -> None:
    """Refuse a rule that is not a whole number within its limits."""
    if type(value) is not int or value < low or (high is not None and value > high):
        limits = f"from {low} up" if high is None else f"from {low} to {high:,}"
        raise Illegal(f"{name} must be a whole number {limits}")


def check_choice(name: str, value: object, choices: Sequence[object]) -> None:
    """Refuse a rule that is none of its choices."""
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        raise Illegal(f"{name} must be one of {', '.join(map(str, choices))}")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where any mistake was found."""
    try:
        yield
    except Mistake as mistake:
        raise type(mistake)(f"in {place}, {mistake}") from None
