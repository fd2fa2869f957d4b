"""What a player can get wrong. The text of each exception is its cause, in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class Mistake(ValueError):
    """Input that was refused. Nothing has changed."""


class Unreadable(Mistake):
    """Text that means nothing."""


class Illegal(Mistake):
    """A request that is understood, and that the rules forbid."""


def checked(rules: type[T]) -> type[T]:
    """Make a named tuple call its `check` when it is made. A dataclass would slow every start."""
    rules.__init__ = lambda self, *_, **__: self.check()  # type: ignore[method-assign]
    rules._make = classmethod(lambda cls, values: cls(*values))  # type: ignore[attr-defined]
    return rules


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where any mistake was found."""
    try:
        yield
    except Mistake as mistake:
        raise type(mistake)(f"in {place}, {mistake}") from None
