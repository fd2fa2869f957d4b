"""What the front ends and the store need to know of any game."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple, Self

Setup = dict[str, Any]  # The seed, the rules and the cards, in JSON's types.


class Standing(NamedTuple):
    """A game in brief, for statistics."""

    variant: str
    result: str | None  # "won", "lost", or None while undecided.
    is_over: bool  # A lost game is not over while it can be undone.
    score: int | None
    had_help: bool


class Game(ABC):
    """A game in progress. It does no input or output.

    Its setup and its record are enough to rebuild it. The record holds everything that
    happened, the dealer's and the computer's part included, so that rebuilding asks neither.
    """

    program: ClassVar[str]

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.record: list[str] = []
        self.is_touched = False  # Whether the player has made a move.
        self.had_help = False  # Whether they have used a hint or an undo.

    def _note_move(self, event: str) -> None:
        self.record.append(event)
        self.is_touched = True

    def note_hint(self) -> None:
        self.record.append("hint")
        self.had_help = True

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def standing(self) -> Standing: ...

    @abstractmethod
    def setup(self) -> Setup: ...

    @classmethod
    @abstractmethod
    def restore(cls, setup: Setup, record: list[str]) -> Self:
        """Rebuild a game by replaying its record through the rules."""
