"""What can happen in a game of solitaire, and how each event is written in its record."""

from typing import NamedTuple

from cardkit.play.game import HELP, Help
from solitaire.notation import parse_written_move
from solitaire.rules import FLIP, Move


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


Event = Move | MoveGroup | UndoOrRedo | Help


def parse_event(line: str) -> Event:
    """An event just as `str` writes it."""
    match line.split():
        case [("undo" | "redo") as verb, count]:
            return UndoOrRedo(verb, int(count))
        case ["hint"]:
            return HELP
    moves = tuple(map(parse_written_move, line.split(", ")))
    return MoveGroup(moves) if len(moves) > 1 else moves[0]
