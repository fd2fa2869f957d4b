"""Saving one game as it is played. The store is not opened until there is a move to keep."""

from contextlib import suppress

from cardkit.play.game import AnyGame
from cardkit.play.reply import Notice
from cardkit.saving import StoreError

# A locked store is waited for this many seconds. Another game holds it for a few milliseconds.
USUAL_WAIT, LAST_WAIT = 0.5, 3.0


class Autosave:
    """A failure is told once. Each later line tries again, without waiting."""

    def __init__(self, game: AnyGame, enabled: bool, number: int | None, day: int | None) -> None:
        self._game, self._enabled, self._number, self.day = game, enabled, number, day
        self._saved_events = None if number is None else len(game.record)
        self._is_checked = self._is_failing = False

    @property
    def number(self) -> int | None:
        """The game's number in the store, if all of it is there."""
        return self._number if self._enabled and not self._is_due else None

    @property
    def _is_due(self) -> bool:
        is_begun = self._game.is_touched or self._game.is_over
        return self._enabled and is_begun and len(self._game.record) != self._saved_events

    def save(self) -> list[Notice]:
        """Store what is new, and return anything that the player should be told."""
        was_failing = self._is_failing
        try:
            return self._store(0 if was_failing else USUAL_WAIT)
        except StoreError as error:
            return [] if was_failing else [Notice(f"This game will not be saved: {error}.")]

    def finish(self) -> list[Notice]:
        """Save with a longer wait for a locked store, as there may be no other chance."""
        if self.number and not self._game.is_over:
            from cardkit.saving import store

            with suppress(StoreError):
                store.note_time(self.number, self._game.seconds)
        try:
            return self._store(LAST_WAIT)
        except StoreError as error:
            what = "This game is" if self._number is None else "Your last moves are"
            return [Notice(f"{what} not saved: {error}.")]

    def _store(self, wait: float) -> list[Notice]:
        # A script saves no move of a stored game, but it is a free trial of one, which is help.
        if not self._enabled and self._number and len(self._game.record) != self._saved_events:
            from cardkit.saving import store

            number, self._number = self._number, None
            store.note_help(number)
        if not self._is_due:
            return []
        from cardkit.saving import store

        was_failing, self._is_failing = self._is_failing, True
        earlier, seen, check = self._number, self._saved_events or 0, not self._is_checked
        self._number, copy = store.save(self._game, earlier, seen, wait, self.day, check)
        self._saved_events, self._is_checked, self._is_failing = len(self._game.record), True, False
        notices = [f"Saved games upgraded. The old file is kept as {copy}."] if copy else []
        if earlier not in (None, self._number):
            cause = "This game was also played elsewhere"
            notices.append(f"{cause}, so yours is now saved as game {self._number}.")
        elif was_failing:
            notices.append("This game is being saved again, with every move.")
        return list(map(Notice, notices))
