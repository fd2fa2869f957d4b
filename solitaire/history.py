"""The positions of a game so far. A position never changes, so undo only returns to an old one."""

from typing import NamedTuple

from cardkit import Card, Illegal, LinkedStack
from cardkit.play.text import counted
from solitaire.board import Board
from solitaire.rules import Move


class Position(NamedTuple):
    board: Board
    played: tuple[Move, ...] = ()  # These moves led here from the position before.
    moves: int = 0  # So many have been made since the start.
    # A card was taken off a sort pile when the game was already lost. Putting it back would pass
    # for a useful move, so this keeps the game lost.
    was_dead: bool = False


class History(NamedTuple):
    """The position now, those before it, those that were undone, and the cards that were named.

    The position now always has the cards that the player has named in place of unknown ones. Any
    other position gets them only when undo or redo returns to it.
    """

    now: Position
    past: LinkedStack[Position]
    future: LinkedStack[Position]
    # For each line that named unknown cards, this has the real card that each turned out to be.
    named: tuple[dict[Card, Card], ...] = ()

    def learned(self) -> dict[Card, Card]:
        return {unknown: card for names in self.named for unknown, card in names.items()}

    def positions(self) -> list[Position]:
        return [*reversed(self.past), self.now]

    def played(self, position: Position) -> "History":
        return History(position, self.past.pushed(self.now), LinkedStack(), self.named)

    def after_undo_or_redo(self, verb: str, times: int) -> "History":
        now, past, future = self.now, self.past.copy(), self.future.copy()
        source, target = (past, future) if verb == "undo" else (future, past)
        if times > len(source):
            supply = f"only {counted(len(source), 'move')}" if source else "nothing"
            raise Illegal(f"you have {supply} to {verb}")
        for _ in range(times):
            target.push(now)
            now = source.pop()
        return History(_replacing(now, self.learned()), past, future, self.named)

    def with_names(self, names: dict[Card, Card]) -> "History":
        return self._replace(now=_replacing(self.now, names), named=(*self.named, names))

    def without_last_names(self) -> "History":
        """The history with the cards that were named last unknown again, and nothing to redo."""
        if not self.named:
            raise Illegal("no card has been named")
        unknowns = {card: unknown for unknown, card in self.named[-1].items()}
        *past, now = (_replacing(position, unknowns) for position in self.positions())
        # Each earlier position that shows one of the cards has had a move played on it since.
        if since := sum(not each.board.unseen.issuperset(self.named[-1]) for each in past):
            raise Illegal(f"you have moved since you named a card; first undo {since}")
        return History(now, LinkedStack(past), LinkedStack(), self.named[:-1])


def _replacing(position: Position, changes: dict[Card, Card]) -> Position:
    return position._replace(board=position.board.replacing(changes))
