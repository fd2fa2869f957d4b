"""Checks of the values that a Python caller gives.

Each returns the value as a plain Python one, so that a number from NumPy can be stored like any.
"""

from collections.abc import Sequence
from contextlib import suppress
from operator import index
from typing import TypeVar

from cardkit.mistakes import Illegal

T = TypeVar("T")


def check_whole(name: str, value: object, low: int, high: int | None = None) -> int:
    """Refuse a value that is not a whole number within its limits."""
    with suppress(TypeError):
        number = index(value)  # type: ignore[arg-type]
        if not isinstance(value, bool) and low <= number and (high is None or number <= high):
            return number
    limits = f"from {low} up" if high is None else f"from {low} to {high:,}"
    raise Illegal(f"{name} must be a whole number {limits}")


def check_choice(name: str, value: object, choices: Sequence[T]) -> T:
    """Refuse a value that is none of the choices. True is not taken for 1, nor 3.0 for 3."""
    for choice in choices:
        if str(value) == str(choice) and value == choice:
            return choice
    raise Illegal(f"{name} must be one of {', '.join(map(str, choices))}")


def check_kind(wanted: str, value: T, kind: type) -> T:
    """Refuse a value of the wrong class, such as a game where its view belongs."""
    if not isinstance(value, kind):
        raise Illegal(f"{wanted} is needed here, and this {type(value).__name__} is not one")
    return value
