"""The one way in for every front end: a line is answered, and the game is saved."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import Generic

from cardkit.mistakes import Mistake
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame
from cardkit.play.reply import Daily, Page, Reply, Screen
from cardkit.saving import StoreError
from cardkit.saving.autosave import Autosave


def on_stop_signal(handler: Callable[..., None]) -> None:
    """Call the handler when the process is told to end, or its terminal is closed."""
    import signal

    signal.signal(signal.SIGTERM, handler)
    # Windows has no SIGHUP. A Python that edits lines with libedit, as on macOS, would never run
    # the handler, and would spin for ever on the closed terminal.
    if hasattr(signal, "SIGHUP") and "libedit" not in str(sys.modules.get("readline").__doc__):
        signal.signal(signal.SIGHUP, handler)


class Session(Generic[AnyGame]):
    """A player's time with the program, which may take in several games.

    `number` is that of a resumed game, and `day` the date of a daily deal, as in 20270102. A
    session that `stays` goes on when its game is over.
    """

    def __init__(
        self,
        dialogue: Dialogue[AnyGame],
        *,
        saves: bool,
        number: int | None = None,
        day: int | None = None,
        stays: bool = False,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.dialogue = dialogue
        self.has_left = False
        self._saves, self._stays, self._clock = saves, stays, clock
        self._autosave = Autosave(dialogue.game, saves, number, day)
        self._shared: object = None  # This is the record that the last line to share told of.
        self._clock_read_at, self._is_clock_running = clock(), True
        dialogue.commands |= {"quit": self._quit, "new": self._new, "stats": self._stats}

    @property
    def is_finished(self) -> bool:
        return self.has_left or (self.game.is_over and not self._stays)

    @property
    def seconds(self) -> float:
        """The time that the game has been played, up to this moment."""
        is_running = self._is_clock_running and not self.game.is_over
        return self.game.seconds + (self._clock() - self._clock_read_at if is_running else 0)

    def run_clock(self, is_running: bool) -> None:
        """Start or stop the clock, as the game comes into view or goes out of it."""
        self._read_clock()
        self._is_clock_running = is_running

    @property
    def game(self) -> AnyGame:
        return self.dialogue.game

    def opening(self) -> list[str]:
        parts: list[str] = [Screen(f"Seed: {self.game.seed}")]
        if self._autosave.day:
            from cardkit.saving.stats import date_of

            parts.append(Daily(f"Daily deal {date_of(self._autosave.day)}"))
        parts += self.dialogue.worded(self.dialogue.opening())
        return [*parts, *self._autosave.save(), *self._after_result()]

    def prompt(self) -> str:
        return "Next: " if self.game.is_over else self.dialogue.prompt()

    def send(self, line: str) -> list[str]:
        """The reply to a line."""
        game = self.game
        result = game.result if self._stays else None
        self._read_clock()
        try:
            reply = self.dialogue.worded(self.dialogue.answer(line))
        except (Mistake, StoreError) as mistake:
            self.dialogue.cancel()
            reply = [self.dialogue.error_for(mistake)]
        # Saved before it is shown, so that no move a player has seen can be lost.
        notices = self._autosave.save()
        if self._stays and self.game is game and game.result != result:
            notices += self._autosave.finish() if game.is_over else []
            reply += self._after_result()
        return [*notices, *reply]

    def leave(self, whose: str = "Your game") -> list[str]:
        """What to tell a player who is going, in whatever way."""
        self._read_clock()
        notices, number = self._autosave.finish(), self._autosave.number
        program, lines = self.game.program, list[str](notices)
        if number and not self.game.is_over:
            lines.append(f"{whose} is saved. To go on: {program} --resume {number}")
        if number and self.game.result and not self._stays:
            lines.append(f"To review this game: {program} review {number}")
        return [*lines, *self._line_to_share()]

    def _read_clock(self) -> None:
        self.game.seconds, self._clock_read_at = self.seconds, self._clock()

    def _line_to_share(self) -> Reply:
        """How a daily deal has gone, unless it is untouched or that has been said."""
        game, day = self.game, self._autosave.day
        if day and (game.is_touched or game.is_over) and game.record is not self._shared:
            from cardkit.saving import daily

            self._shared = game.record
            yield daily.line_to_share(self.dialogue, day, self._autosave.number)

    def _after_result(self) -> Reply:
        """What a player who stays is told once the game is decided. Others are told on leaving."""
        if self._stays and self.game.result:
            yield from self._line_to_share()
        if self._stays and self.game.is_over and self.dialogue.style.notes:
            yield Screen("Type new, review, stats or quit.")

    def _quit(self) -> Reply:
        """A game that is saved has not ended, so most games give it no final score."""
        self.has_left = True
        has_ended = self._autosave.number is None or self.dialogue.always_says_farewell
        if has_ended and not self.game.is_over:
            yield from self.dialogue.farewell()

    def _new(self) -> Reply:
        game = self.game.next_deal()
        parting = self.leave("The last game")
        self.dialogue.game = game
        self.dialogue.cancel()
        self._clock_read_at = self._clock()  # The time spent dealing belongs to neither game.
        self._autosave = Autosave(game, self._saves, number=None, day=None)
        seed, *opening = self.opening()
        yield from (seed, *parting, *opening)

    def _stats(self) -> Reply:
        from cardkit.saving.report import report

        yield Page(report(type(self.game), self.dialogue.style.plain))
