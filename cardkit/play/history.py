"""The positions of a game so far. A position never changes, so no game needs undo code."""

from typing import Generic, NamedTuple, TypeVar

from cardkit.linked import LinkedStack
from cardkit.mistakes import Illegal
from cardkit.play.text import counted

Position = TypeVar("Position")


class History(NamedTuple, Generic[Position]):
    """The position now, those before it, and those that were undone. It never changes either.

    >>> history = History("deal", LinkedStack(), LinkedStack()).played("first move").undone(1)
    >>> history.now, history.redone(1).now
    ('deal', 'first move')
    """

    now: Position
    past: LinkedStack[Position]
    future: LinkedStack[Position]

    def played(self, position: Position) -> "History[Position]":
        return History(position, self.past.pushed(self.now), LinkedStack())

    def undone(self, moves: int) -> "History[Position]":
        now, past, future = _travelled(self.now, self.past, self.future, moves, "undo")
        return History(now, past, future)

    def redone(self, moves: int) -> "History[Position]":
        now, future, past = _travelled(self.now, self.future, self.past, moves, "redo")
        return History(now, past, future)


def _travelled(
    now: Position,
    ahead: LinkedStack[Position],
    behind: LinkedStack[Position],
    moves: int,
    verb: str,
) -> tuple[Position, LinkedStack[Position], LinkedStack[Position]]:
    if moves > len(ahead):
        supply = f"only {counted(len(ahead), 'move')}" if ahead else "nothing"
        raise Illegal(f"you have {supply} to {verb}")
    ahead, behind = ahead.copy(), behind.copy()
    for _ in range(moves):
        behind.push(now)
        now = ahead.pop()
    return now, ahead, behind
