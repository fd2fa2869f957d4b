"""A game as a conversation. The terminal and the windows both play through one of these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Generic, TypeVar

from cardkit.mistakes import Unreadable, quoted
from cardkit.play.game import Game
from cardkit.play.typed import tidy

AnyGame = TypeVar("AnyGame", bound=Game)
Reply = Iterator[str]


class Look(Enum):
    """How much a terminal can show."""

    PLAIN = auto()
    PICTURES = auto()
    COLOUR = auto()


class Screen(str):
    """A part of a reply that is for terminals only, as a window shows it in its own way."""


class Quit(Exception):
    """The player has left."""


class Dialogue(ABC, Generic[AnyGame]):
    """Turns typed lines into moves, and what happened into text."""

    move_words: tuple[str, ...] = ()  # Words in moves, to suggest when one is mistyped.

    def __init__(self, game: AnyGame, look: Look) -> None:
        self.game = game
        self.look = look
        self.commands: dict[str, Callable[[], Reply]] = {"help": self.help}

    def answer(self, line: str) -> list[str]:
        """Do what the line asks. Raises `Quit`, or a `Mistake` that has changed nothing."""
        text = tidy(line)
        if text in ("quit", "exit"):
            raise Quit
        if command := self.commands.get("help" if text == "?" else text):
            return list(command())
        try:
            return list(self.move(text))
        except Unreadable:
            self._suggest(text)
            raise

    def _suggest(self, text: str) -> None:
        from difflib import get_close_matches

        words = ["quit", *self.commands, *self.move_words]
        if text.isalpha() and text not in words:
            near = [word for word in words if word.startswith(text)]
            for word in near or get_close_matches(text, words, n=1, cutoff=0.65):
                raise Unreadable(f"{quoted(text)} is not a command; did you mean {word}?")

    @abstractmethod
    def opening(self) -> Reply:
        """What comes before the first prompt, in a new game or a resumed one."""

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def move(self, text: str) -> Reply:
        """Answer a tidied line that is not one of the commands."""

    @abstractmethod
    def help(self) -> Reply: ...

    def after_mistake(self) -> None:
        """Forget any move that was half made."""

    def farewell(self) -> Reply:
        """What is said to a player who quits."""
        yield from ()
