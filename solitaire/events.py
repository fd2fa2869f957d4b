"""What can happen in a game of solitaire: how each event is typed, and how it is recorded."""

from enum import StrEnum
from typing import NamedTuple

from cardkit import Card, Unreadable, format_cards, parse_cards
from cardkit.play.game import HELP, Help
from solitaire.board import Board
from solitaire.notation import parse_move, parse_written_move
from solitaire.rules import FLIP, Move, Rules

MOST_FLIPS = 100  # One `flip N` may go round the deck four times.


class MoveGroup(NamedTuple):
    """The moves of one `auto` or `flip N`. They are played together, and count as one for undo."""

    moves: tuple[Move, ...]

    def __str__(self) -> str:
        return ", ".join(map(str, self.moves))

    @property
    def is_flips(self) -> bool:
        return set(self.moves) == {FLIP}


class UndoOrRedo(NamedTuple):
    verb: str  # This is "undo" or "redo".
    moves: int

    def __str__(self) -> str:
        return f"{self.verb} {self.moves}"


class Turned(NamedTuple):
    """The player names unknown cards that have come face up, in the order of `Board.to_name`."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"turned {format_cards(self.cards)}"


class Back(StrEnum):
    BACK = "back"  # The player takes back the cards that were named last.


Event = Move | MoveGroup | UndoOrRedo | Turned | Back | Help


def read_line(text: str, board: Board, rules: Rules) -> Event:
    """The event that a tidied line stands for on this board."""
    match text.split():
        case [("undo" | "redo") as verb]:
            return UndoOrRedo(verb, 1)
        case [("undo" | "redo") as verb, digits] if digits.isdecimal() and int(digits):
            return UndoOrRedo(verb, int(digits))
        case [("undo" | "redo") as verb, *_]:
            raise Unreadable(f"{verb} takes a number of moves from 1 up, as in {verb} 5")
        case ["back"]:
            return Back.BACK
        case _ if board.to_name():
            if cards := parse_cards(text.removeprefix("turned ")):
                return Turned(tuple(cards))
            raise Unreadable("name the cards that were turned, such as AS or 10D")
        case ["flip" | "f", digits] if digits.lstrip("-").isdecimal():
            if not (digits.isdecimal() and 1 <= int(digits) <= MOST_FLIPS):
                raise Unreadable(f"flip takes a number of flips from 1 to {MOST_FLIPS}")
            return MoveGroup((FLIP,) * int(digits)) if int(digits) > 1 else FLIP
    return parse_move(text, board, rules)


def parse_event(line: str) -> Event:
    """An event just as `str` writes it."""
    match line.split(maxsplit=1):
        case [("undo" | "redo") as verb, count]:
            return UndoOrRedo(verb, int(count))
        case ["turned", cards]:
            return Turned(tuple(parse_cards(cards)))
        case ["back"]:
            return Back.BACK
        case ["hint"]:
            return HELP
    moves = tuple(map(parse_written_move, line.split(", ")))
    return MoveGroup(moves) if len(moves) > 1 else moves[0]
