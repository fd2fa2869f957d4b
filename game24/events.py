"""What can happen in a game of 24, and how the record writes it."""

from enum import StrEnum
from typing import NamedTuple

from cardkit import format_cards, parse_cards
from cardkit.play.game import HELP, Help
from game24.rules import Entry, Hand


class Word(StrEnum):
    """What a player can do besides making an entry."""

    UNDO = "undo"
    RESTART = "restart"
    IMPOSSIBLE = "impossible"
    SOLVE = "solve"
    PASS = "pass"


class Call(NamedTuple):
    """A player in a race says that they have it."""

    place: int

    def __str__(self) -> str:
        return str(self.place + 1)


class Beaten(NamedTuple):
    """The rival has it first."""

    seconds: float

    def __str__(self) -> str:
        return f"rival {self.seconds}"


class Deal(NamedTuple):
    hand: Hand

    def __str__(self) -> str:
        return f"deal {format_cards(self.hand)}"


class Clock(NamedTuple):
    """The time played, as it was read before the events that follow."""

    seconds: float

    def __str__(self) -> str:
        return f"time {self.seconds}"


RoundEvent = Entry | Word | Call | Beaten | Clock | Help
Event = RoundEvent | Deal


def parse_event(line: str) -> Event:
    match line.split():
        case ["deal", *cards]:
            return Deal(tuple(parse_cards(" ".join(cards))))
        case [left, operator, right]:
            return Entry(left, operator, right)
        case ["time", seconds]:
            return Clock(float(seconds))
        case ["rival", seconds]:
            return Beaten(float(seconds))
        case [number] if number.isdecimal():
            return Call(int(number) - 1)
        case ["hint"]:
            return HELP
    return Word(line)
