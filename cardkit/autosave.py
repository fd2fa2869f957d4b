"""Keeps one game stored as it is played. The store is not opened until there is a move to keep."""

from cardkit.game import Game


class StoreError(Exception):
    """The store cannot be used. The text says why."""


class Autosave:
    """Saves a game after each move, and gives up for good at the first failure."""

    def __init__(self, game: Game, *, enabled: bool, number: int | None = None) -> None:
        self._game = game
        self._enabled = enabled
        self._number = number
        self._saved_events = 0 if number is None else len(game.record)

    def save(self) -> list[str]:
        """Store what is new, and return any line that the player should be told."""
        game = self._game
        if not (self._enabled and game.is_touched and len(game.record) > self._saved_events):
            return []
        from cardkit import store

        try:
            number = store.save(game, self._number, self._saved_events)
        except StoreError as error:
            self._enabled = False
            return [f"This game will not be saved: {error}."]
        has_split = self._number not in (None, number)
        self._number, self._saved_events = number, len(game.record)
        if has_split:
            return [f"This game was also played elsewhere, so yours is now saved as game {number}."]
        return []

    def how_to_resume(self) -> list[str]:
        if not self._enabled or self._number is None:
            return []
        return [f"Your game is saved. To go on: {self._game.program} --resume {self._number}"]
