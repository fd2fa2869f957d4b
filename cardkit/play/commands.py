"""The words that every game's prompt takes. To add one, add its row to `COMMANDS`."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


class Command(NamedTuple):
    """A typed word that is not a move."""

    word: str
    other_forms: tuple[str, ...]  # `help` shows those of one character.
    help: str
    is_allowed_after_game: bool
    # This is given the game's `Dialogue`, and returns the reply. It is None for the words that a
    # `Session` answers, as they reach beyond one game.
    answer: Callable[[Any], Iterable[str]] | None


COMMANDS = (
    Command("hint", ("h",), "ask for a move", False, lambda dialogue: dialogue.hint()),
    Command("ok", (), "play the hint", False, lambda dialogue: dialogue.ok()),
    Command("moves", (), "list the legal moves", False, lambda dialogue: dialogue.moves()),
    Command("look", ("board", "hand", "cards"), "show the table", True, lambda d: d.look()),
    Command("review", (), "learn from the game", True, lambda dialogue: dialogue.review()),
    Command("new", (), "deal the next game", True, None),
    Command("stats", (), "show how you have done", True, None),
    Command("help", ("?",), "show this page", True, lambda dialogue: dialogue.help()),
    Command("quit", ("q", "exit"), "leave", True, None),
)
# Undo is a move and not a command, but its short form is the same in every game.
SYNONYMS = {form: each.word for each in COMMANDS for form in each.other_forms} | {"u": "undo"}
