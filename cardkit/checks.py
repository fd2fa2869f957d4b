"""Checks of the options that a Python caller gives for a new game."""

from collections.abc import Sequence

from cardkit.mistakes import Illegal


def check_whole(name: str, value: object, low: int, high: int | None = None) -> None:
    """Refuse a rule that is not a whole number within its limits."""
    if type(value) is not int or value < low or (high is not None and value > high):
        limits = f"from {low} up" if high is None else f"from {low} to {high:,}"
        raise Illegal(f"{name} must be a whole number {limits}")


def check_choice(name: str, value: object, choices: Sequence[object]) -> None:
    """Refuse a rule that is none of its choices."""
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        raise Illegal(f"{name} must be one of {', '.join(map(str, choices))}")
