"""What a player of 24 may know: the round in hand, and nothing of those to come."""

from fractions import Fraction
from typing import NamedTuple

from cardkit import Card


class View(NamedTuple):
    cards: tuple[Card, ...]
    table: tuple[tuple[str, Fraction], ...]  # It pairs each unused letter with its value.
    chances_left: int
    round_number: int
    may_be_impossible: bool
    may_call: tuple[int, ...]  # The players at these places may call now, in a race.
    is_decided: bool
