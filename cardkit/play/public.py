"""A game as a Python program sees it. docs/library.md describes each of its names."""

from collections.abc import Sequence
from typing import Any, Generic, Self

from cardkit.checks import check_kind
from cardkit.play.game import AnyGame, Result


class PublicGame(Generic[AnyGame]):
    """What `new_game` returns. It hands out only values that cannot be changed.

    The `Game` inside also has a state and a record, which the prompt, the windows and the store
    need. Those hold the hidden cards and are shared between copies, so they stay private.
    """

    __slots__ = ("_game",)

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def legal_moves(self) -> Sequence[Any]:
        """The moves that can be played now. `str(move)` is the line that a player would type."""
        return self._game.legal_moves()

    def play(self, move: object) -> None:
        """Play a move, or its text, and whatever follows from it. A `Mistake` changes nothing."""
        self._game.play(move)

    def why_not(self, move: object) -> str | None:
        """The reason that `play` would refuse a move, or None if it would play it."""
        return self._game.why_not(move)

    def copy(self) -> Self:
        """An independent game, made in constant time."""
        return type(self)(self._game.copy())

    __copy__ = copy

    @property
    def view(self) -> Any:
        """What the player may know, as the game's own `View`."""
        return self._game.view

    @property
    def result(self) -> Result:
        return self._game.result

    @property
    def score(self) -> Any:
        return self._game.score

    @property
    def seed(self) -> int:
        return self._game.seed

    @property
    def seconds(self) -> float:
        """The time played. A game has no clock, so whoever has one sets this."""
        return self._game.seconds

    @seconds.setter
    def seconds(self, seconds: float) -> None:
        self._game.seconds = seconds
        self._game.perform()  # A rival whose time has come now answers.


def unwrap(public: PublicGame[AnyGame]) -> AnyGame:
    """The whole game behind a public one, for this project's own use."""
    return check_kind("a game", public, PublicGame)._game
