"""The names of the players in a race."""

from collections.abc import Iterable, Sequence
from unicodedata import normalize

from cardkit import Illegal, Unreadable
from cardkit.notation import split_words
from cardkit.play.commands import COMMANDS, SYNONYMS
from cardkit.play.input_lines import JOINERS, is_skipped, tidy
from cardkit.safe_text import quoted
from game24.events import Word

FEWEST, MOST = 2, 6
LONGEST = 20  # A name has at most this many characters.
_TAKEN = {*(command.word for command in COMMANDS), *SYNONYMS, *Word}


def parse_names(players: str | int | Sequence[str]) -> tuple[str, ...]:
    """Read names from a list or from between commas, or make them for a number of players.

    >>> parse_names("red, Mary  Ann"), parse_names(2)
    (('red', 'Mary Ann'), ('Player 1', 'Player 2'))
    """
    if isinstance(players, str) or not isinstance(players, Iterable):
        text = str(players).strip()
        if text.isascii() and text.isdecimal() and len(text) <= LONGEST:
            _check_number(int(text))
            return tuple(f"Player {number + 1}" for number in range(int(text)))
        players = text.replace("\N{FULLWIDTH COMMA}", ",").split(",")
    names = tuple(
        " ".join(name.translate(JOINERS).split()) for name in map(str, players) if name.strip()
    )
    _check(names)
    return names


def _check(names: Sequence[str]) -> None:
    """Refuse names that could not be typed, or could be taken for something else."""
    _check_number(len(names))
    for at, name in enumerate(names):
        if len(name) > LONGEST:
            raise Illegal(f"{quoted(name)} is too long; a name has up to {LONGEST} characters")
        key = _key(tidy(name))
        if key in _TAKEN or is_skipped(key) or key.replace(" ", "").isdecimal():
            raise Illegal(f"{quoted(name)} could be taken for a command, number or comment")
        if key in map(_key, names[:at]):
            raise Illegal(f"two players are called {quoted(name)}")


def find_player(text: str, names: Sequence[str]) -> int:
    """The place of the player who is called by name or by number."""
    for place, name in enumerate(names):
        if _key(text) in (_key(name), str(place + 1)):
            return place
    raise Unreadable(f"{quoted(text)} is not a player; type a name, or 1 to {len(names)}")


def _key(name: str) -> str:
    """A form that is the same for all ways of typing one name."""
    return normalize("NFKC", " ".join(split_words(name.lower()))).casefold()


def _check_number(players: int) -> None:
    if not FEWEST <= players <= MOST:
        raise Illegal(f"a race has {FEWEST} to {MOST} players, with commas between their names")
