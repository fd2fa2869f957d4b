"""The positions of a game so far. A position never changes, so no game needs undo code."""

from typing import Generic, TypeVar

from cardkit.linked import LinkedStack
from cardkit.mistakes import Illegal
from cardkit.play.words import counted

Position = TypeVar("Position")


class History(Generic[Position]):
    """The position now, those before it, and those that were undone.

    >>> history = History("deal")
    >>> history.play("first move")
    >>> history.undo()
    >>> history.now
    'deal'
    >>> history.redo()
    >>> history.now
    'first move'
    """

    def __init__(self, start: Position) -> None:
        self.now = start
        self.past: LinkedStack[Position] = LinkedStack()
        self._undone: LinkedStack[Position] = LinkedStack()

    def play(self, position: Position) -> None:
        self.past.push(self.now)
        self.now = position
        self._undone = LinkedStack()

    def undo(self, moves: int = 1) -> None:
        self._travel(moves, "undo", self.past, self._undone)

    def redo(self, moves: int = 1) -> None:
        self._travel(moves, "redo", self._undone, self.past)

    def restart(self) -> None:
        """Undo everything. The moves can still be redone, so a slip loses nothing."""
        self.undo(len(self.past))

    def _travel(
        self, moves: int, verb: str, ahead: LinkedStack[Position], behind: LinkedStack[Position]
    ) -> None:
        if moves > len(ahead):
            supply = f"only {counted(len(ahead), 'move')}" if ahead else "nothing"
            raise Illegal(f"you have {supply} to {verb}")
        for _ in range(moves):
            behind.push(self.now)
            self.now = ahead.pop()
