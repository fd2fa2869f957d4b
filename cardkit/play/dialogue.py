"""A game as a conversation. The terminal and the windows both play through one of these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, Generic

from cardkit.mistakes import Illegal, Unreadable
from cardkit.play.commands import COMMANDS, SYNONYMS
from cardkit.play.game import AnyGame
from cardkit.play.input_lines import tidy
from cardkit.play.reply import Error, Hint, Listing, Manual, Page, Reply, Style
from cardkit.play.spoken_cards import spelled_out
from cardkit.play.wrapping import WIDTH, packed
from cardkit.safe_text import quoted


class Dialogue(ABC, Generic[AnyGame]):
    """A dialogue turns typed lines into moves, and what happened into a reply."""

    synonyms: ClassVar[dict[str, str]] = SYNONYMS
    move_words: ClassVar[tuple[str, ...]] = ()  # These too are suggested for a mistyped word.
    spells_cards: ClassVar[bool] = True  # Whether --plain spells cards out in words.
    # Whether one who quits is told the final score even if the game is saved, and so can go on.
    always_says_farewell: ClassVar[bool] = False

    def __init__(self, game: AnyGame, style: Style) -> None:
        self.game = game
        self.style = style
        self.commands: dict[str, Callable[[], Iterable[str]]] = {
            each.word: partial(each.answer, self) for each in COMMANDS if each.answer
        }
        # This is the last hint's move, and the record at the time, by which `ok` sees it is fresh.
        self._hint: tuple[object, object] = None, None

    @property
    def names(self) -> tuple[str, ...]:
        """People's names, which keep their own letters even where the rest is ASCII."""
        return ()

    def answer(self, line: str) -> list[str]:
        """Do what the line asks, or raise a `Mistake` that has changed nothing."""
        text = tidy(line)
        reply = self.reply_to(self.synonyms.get(text, text))
        for part in reply:
            if isinstance(part, Hint):
                self._hint = part.move, self.game.record
        return reply

    def reply_to(self, text: str) -> list[str]:
        """Answer a line that has been tidied, and whose short form has been written out."""
        if reason := self.why_not(text):
            raise Illegal(reason)
        if command := self.commands.get(text):
            return list(command())
        try:
            return list(self.move(text))
        except Unreadable:
            self._suggest(text)
            raise

    def why_not(self, text: str) -> str | None:
        """The reason that a line would be refused now, where that is known without trying it.

        A window dims the button of a command that has such a reason.
        """
        if self.game.is_over:
            is_allowed = any(each.word == text and each.is_allowed_after_game for each in COMMANDS)
            return None if is_allowed else "the game is over; type new, review, stats or quit"
        if text == "review" and not self.can_review:
            return "a review comes once the game is decided"
        return None

    @property
    def can_review(self) -> bool:
        """Whether there is a review before the game is over."""
        return False

    @property
    def review_is_help(self) -> bool:
        """Whether a review could help with a game that can still be played."""
        return True

    def daily_remark(self) -> str:
        """What this game adds to the line that tells a friend how the daily deal went."""
        return ""

    def worded(self, reply: Iterable[str]) -> list[str]:
        """Spell a reply's cards out for --plain, except in the parts that are meant to be typed."""
        if not (self.style.plain and self.spells_cards):
            return list(reply)
        is_typed = Hint | Listing | Manual
        return [p if isinstance(p, is_typed) else type(p)(spelled_out(p)) for p in reply]

    def error_for(self, mistake: Exception) -> Error:
        """The line that tells of a mistake. Its cards are spelled out only if they fit on it.

        An `Unreadable` mistake keeps its codes, as they are examples of what to type.
        """
        [worded] = self.worded([line := f"Error: {mistake}"])
        return Error(worded if isinstance(mistake, Illegal) and len(worded) <= WIDTH else line)

    def _suggest(self, text: str) -> None:
        """Raise a mistake that names the word which was probably meant, if there is one."""
        words = [*self.commands, *self.move_words]
        if text.isalpha() and text not in words:
            from difflib import get_close_matches

            near = [word for word in words if word.startswith(text)]
            for word in near or get_close_matches(text, words, n=1, cutoff=0.65):
                raise Unreadable(f"{quoted(text)} is not a command; did you mean {word}?")

    def help(self) -> Reply:
        entries = []
        for each in COMMANDS:
            if each.answer and each.word not in self.commands:
                continue  # This game does without the word.
            forms = [each.word, *(form for form in each.other_forms if len(form) == 1)]
            entries.append(f"{', '.join(forms)}: {each.help}")
        lines = [self.manual(), *packed(entries, "    "), "Type look to see the table again."]
        yield Manual("\n".join(lines))

    def ok(self) -> Reply:
        move, record = self._hint
        if record is not self.game.record:
            raise Illegal("there is no hint to play; type hint first")
        self.cancel()
        yield from self.move(tidy(str(move)))

    def moves(self) -> Reply:
        moves = self.game.legal_moves()
        yield Listing("\n".join(map(str, moves))) if moves else "There is no legal move."

    def review(self) -> Reply:
        yield Page("\n".join(self.lessons()))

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
    def look(self) -> Reply:
        """Show the whole table."""

    @abstractmethod
    def hint(self) -> Reply: ...

    @abstractmethod
    def lessons(self) -> Iterable[str]:
        """The lines of a review, of a finished game or of one so far."""

    @abstractmethod
    def manual(self) -> str:
        """The rules in force, and the game's own words."""
