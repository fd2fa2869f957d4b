"""The names of the players in a race, and the lines that call with them."""

from collections.abc import Iterable, Sequence
from unicodedata import normalize

from cardkit import Illegal
from cardkit.notation import split_words
from cardkit.play.commands import COMMANDS, SYNONYMS
from cardkit.play.input_lines import JOINERS, is_skipped, tidy
from cardkit.safe_text import quoted
from game24.arithmetic import SIGNS
from game24.events import Call, Word
from game24.rules import OPERATIONS

FEWEST, MOST = 2, 6
LONGEST = 20  # A name has at most this many characters.
# A player may be called Pass, as a name comes only before a call and `pass` only after one.
_TAKEN = {*(command.word for command in COMMANDS), *SYNONYMS, *Word} - {Word.PASS}


def parse_names(players: str | int | Sequence[str]) -> tuple[str, ...]:
    """Read names from a list or from between commas, or make them for a number of players."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        text = str(players).strip()
        if text.lstrip("0") in map(str, range(FEWEST, MOST + 1)):
            return tuple(f"Player {number + 1}" for number in range(int(text[-1])))
        players = text.replace("\N{FULLWIDTH COMMA}", ",").split(",")
    given = filter(str.strip, map(str, players))
    names = [" ".join(name.translate(JOINERS).split()) for name in given]
    if not FEWEST <= len(names) <= MOST:
        raise Illegal(f"a race has {FEWEST} to {MOST} players, with commas between their names")
    for at, name in enumerate(names):
        if len(name) > LONGEST:
            raise Illegal(f"{quoted(name)} is too long; a name has up to {LONGEST} characters")
        key = _key(tidy(name))
        if key in _TAKEN or is_skipped(key) or key.replace(" ", "").isdecimal():
            raise Illegal(f"{quoted(name)} could be taken for a command, number or comment")
        if key in map(_key, names[:at]):
            raise Illegal(f"two players are called {quoted(name)}")
    return tuple(names)


def find_call(text: str, names: Sequence[str]) -> tuple[Call, str] | None:
    """The call that a line begins with, by name or by number, and the answer that follows it.

    >>> find_call("mary ann: 2 + 5", ["Mary", "Mary Ann"]), find_call("2 + 5", ["red", "blue"])
    ((Call(place=1), '2 + 5'), None)
    """
    places = {str(place + 1): place for place in range(len(names))}
    places |= {_key(name): place for place, name in enumerate(names)}
    words = text.split()
    for length in range(len(words), 0, -1):
        key, answer = _key(" ".join(words[:length])), " ".join(words[length:])
        place = places.get(key, places.get(key.removesuffix(":")))
        if place is not None and SIGNS.get(answer[:1]) not in OPERATIONS:
            return Call(place), answer
    return None


def mistyped_name(text: str, names: Sequence[str], words: Iterable[str]) -> str | None:
    """The name that a line or its first word is close to, unless one of the words is closer."""
    from difflib import get_close_matches  # It takes over a millisecond to import.

    by_key = {_key(name): name for name in names}
    for typed in _key(text), _key(text.partition(" ")[0]):
        begun = [key for key in by_key if key.startswith(typed)]
        nearest = begun or get_close_matches(typed, [*by_key, *words], n=1)
        if nearest and typed not in by_key:
            return by_key.get(nearest[0])
    return None


def _key(name: str) -> str:
    """A form that is the same for all ways of typing one name."""
    return normalize("NFKC", " ".join(split_words(name.lower()))).casefold()
