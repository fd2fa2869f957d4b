"""The one way in for every front end: a line is answered, and the game is saved."""

from typing import Generic

from cardkit.mistakes import Mistake
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame, Tick
from cardkit.play.reply import Error, Page, Reply, Screen
from cardkit.saving import StoreError
from cardkit.saving.autosave import Autosave


class Driver(Generic[AnyGame]):
    """A player's sitting. `number` is that of a resumed game."""

    def __init__(
        self, dialogue: Dialogue[AnyGame], *, saves: bool, number: int | None = None
    ) -> None:
        self.dialogue = dialogue
        self.has_left = False
        self._saves = saves
        self._autosave = Autosave(dialogue.game, enabled=saves, number=number)
        dialogue.commands |= {"quit": self._quit, "new": self._new, "stats": self._stats}

    @property
    def game(self) -> AnyGame:
        return self.dialogue.game

    def opening(self) -> list[str]:
        return [Screen(f"Seed: {self.game.seed}"), *self.dialogue.opening(), *self._autosave.save()]

    def prompt(self) -> str:
        return self.dialogue.prompt()

    def send(self, line: str, tick: Tick = lambda: None) -> list[str]:
        """The reply to a line. Slow work calls `tick`, which may stop it by raising."""
        self.dialogue.tick = tick
        try:
            reply = self.dialogue.answer(line)
        except (Mistake, StoreError) as mistake:
            self.dialogue.cancel()
            reply = [Error(f"Error: {mistake}")]
        # Saved before it is shown, so that no move a player has seen can be lost.
        return [*self._autosave.save(), *reply]

    def leave(self) -> list[str]:
        """What to tell a player who is going, in whatever way."""
        notices, number = self._autosave.finish(), self._autosave.number
        if number is None or self.game.is_over:
            return [*notices]
        return [*notices, f"Your game is saved. To go on: {self.game.program} --resume {number}"]

    def _quit(self) -> Reply:
        self.has_left = True
        yield from self.dialogue.farewell()

    def _new(self) -> Reply:
        game = self.game.following(self.dialogue.tick)
        parting = self.leave()
        self.dialogue.begin(game)
        self._autosave = Autosave(game, enabled=self._saves)
        seed, *opening = self.opening()
        yield from (seed, *parting, *opening)

    def _stats(self) -> Reply:
        from cardkit.saving.stats import report

        yield Page(report(self.game.program, self.dialogue.style.plain))
