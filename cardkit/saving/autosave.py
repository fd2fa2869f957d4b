"""Keeps one game stored as it is played. The store is not opened until there is a move to keep."""

from typing import Any

from cardkit.play.game import Game
from cardkit.saving import StoreError


class Autosave:
    """Saves a game after each move. A failure is told once, and each later move tries again."""

    def __init__(self, game: Game[Any, Any], *, enabled: bool, number: int | None = None) -> None:
        self._game = game
        self._enabled = enabled
        self._number = number
        self._saved_events = 0 if number is None else len(game.record)
        self._has_saved = self._is_failing = False

    def save(self) -> list[str]:
        """Store what is new, and return any line that the player should be told."""
        game = self._game
        if not (self._enabled and game.is_touched and len(game.record) > self._saved_events):
            return []
        from cardkit.saving import store

        was_failing = self._is_failing
        try:
            number = store.save(game, self._number, self._saved_events, check=not self._has_saved)
        except StoreError as error:
            self._is_failing = True
            return [] if was_failing else [f"This game will not be saved: {error}."]
        has_split = self._number not in (None, number)
        self._number, self._saved_events = number, len(game.record)
        self._has_saved, self._is_failing = True, False
        if has_split:
            return [f"This game was also played elsewhere, so yours is now saved as game {number}."]
        return ["This game is being saved again, with every move."] if was_failing else []

    def how_to_resume(self) -> list[str]:
        if not self._enabled or self._is_failing or self._number is None:
            return []
        return [f"Your game is saved. To go on: {self._game.program} --resume {self._number}"]
