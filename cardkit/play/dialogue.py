"""A game as a conversation. The terminal and the windows both play through one of these."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic

from cardkit.mistakes import Unreadable, quoted
from cardkit.play.game import AnyGame, Tick
from cardkit.play.reply import Page, Reply, Style
from cardkit.play.typed import tidy


class Dialogue(ABC, Generic[AnyGame]):
    """Turns typed lines into moves, and what happened into a reply."""

    synonyms: ClassVar[dict[str, str]] = {"?": "help", "exit": "quit"}
    move_words: ClassVar[tuple[str, ...]] = ()  # Words in moves, to suggest for a mistyped one.

    def __init__(self, game: AnyGame, style: Style) -> None:
        self.game = game
        self.style = style
        self.tick: Tick = lambda: None
        self.commands: dict[str, Callable[[], Reply]] = {"help": self.help, "hint": self.hint}

    def begin(self, game: AnyGame) -> None:
        """Turn to another game."""
        self.game = game
        self.cancel()

    def answer(self, line: str) -> list[str]:
        """Do what the line asks, or raise a `Mistake` that has changed nothing."""
        text = tidy(line)
        text = self.synonyms.get(text, text)
        if command := self.commands.get(text):
            return list(command())
        try:
            return list(self.move(text))
        except Unreadable:
            self._suggest(text)
            raise

    def _suggest(self, text: str) -> None:
        words = [*self.commands, *self.move_words]
        if text.isalpha() and text not in words:
            from difflib import get_close_matches

            near = [word for word in words if word.startswith(text)]
            for word in near or get_close_matches(text, words, n=1, cutoff=0.65):
                raise Unreadable(f"{quoted(text)} is not a command; did you mean {word}?")

    def help(self) -> Reply:
        yield Page(self.manual())

    def cancel(self) -> None:
        """Forget any move that was half made."""

    def farewell(self) -> Reply:
        """What is said to a player who quits."""
        yield from ()

    @abstractmethod
    def opening(self) -> Reply:
        """What comes before the first prompt, in a new game or a resumed one."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def move(self, text: str) -> Reply:
        """Answer a tidied line that is not one of the commands."""

    @abstractmethod
    def hint(self) -> Reply: ...

    @abstractmethod
    def manual(self) -> str:
        """The rules in force, and the game's own words."""
