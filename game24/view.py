"""What a player of 24 may know: the round in hand, and nothing of those to come."""

from fractions import Fraction
from typing import NamedTuple

from cardkit import Card


class View(NamedTuple):
    cards: tuple[Card, ...]
    table: tuple[tuple[str, Fraction], ...]  # Each letter that can still be used, and its value.
    chances_left: int
    round_number: int
    may_be_impossible: bool
    may_call: tuple[int, ...]  # In a race that awaits a name: the places of those still in.
    is_decided: bool
