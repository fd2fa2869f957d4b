"""The settings of a game, the values on the table, and the entries that combine them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import permutations
from typing import NamedTuple

from cardkit import Card, Illegal
from cardkit.cards import KING
from cardkit.checks import check_choice, check_whole
from cardkit.play.game import LEVELS
from cardkit.play.text import counted

TARGET = 24
CHANCES = 3
RACE_ROUNDS = 5
RIVALS = {"slow": 4, "even": 2, "fast": 1}  # Each takes this many times a hand's difficulty.
LEAST_HIGHEST = 6  # With fewer ranks, too few hands can be solved.
# No hand repeats within a game. There are 1,362 that can be solved, and about 450 at each level.
MOST_ROUNDS, MOST_ROUNDS_AT_A_LEVEL = 1000, 400
CARD_LETTERS = "ABCD"
RESULT = "Result"  # The third entry makes this, as the first two make E and F.
NO_NEGATION = "a minus sign goes between two values, not in front of one"

Hand = tuple[Card, ...]
Table = dict[str, Fraction]  # It has the unused values by letter, and is never changed.


class Rules(NamedTuple):
    chances: int = CHANCES
    rounds: int | None = None  # None is the specified game: one hand, and no score shown.
    level: str | None = None
    any_hand: bool = False
    own_cards: bool = False  # The first hand was given, so it too may have no solution.
    highest: int = KING  # No card above this is dealt.
    players: tuple[str, ...] = ()  # These people race at one keyboard.
    rival: str | None = None  # The computer races at this pace, if at all.

    def check_limits(self) -> None:
        """Refuse rules that a new game may not have. A stored game is not held to these limits."""
        check_whole("highest", self.highest, LEAST_HIGHEST, KING)
        if self.rounds is not None:
            check_whole("rounds", self.rounds, 1, MOST_ROUNDS)
        if self.level is not None and self.length > MOST_ROUNDS_AT_A_LEVEL:
            raise Illegal(f"one level has hands for at most {MOST_ROUNDS_AT_A_LEVEL} rounds")
        if self.players and (self.rival or self.chances != CHANCES):
            raise Illegal("players have one try each at a hand, and no rival")

    def checked(self) -> "Rules":
        """The rules as plain Python values. This refuses only what no game could be played by."""
        names = tuple(self.players)
        if len(set(names)) < len(names) or not all(map(str.isprintable, names)):
            raise Illegal("each player needs a name of their own that can be printed")
        return self._replace(
            chances=check_whole("chances", self.chances, 1),
            rounds=None if self.rounds is None else check_whole("rounds", self.rounds, 1),
            level=None if self.level is None else check_choice("level", self.level, LEVELS),
            any_hand=check_choice("any_hand", self.any_hand, (False, True)),
            highest=check_whole("highest", self.highest, 1, KING),
            players=names,
            rival=None if self.rival is None else check_choice("rival", self.rival, list(RIVALS)),
        )

    def __str__(self) -> str:
        tries = counted(self.tries, "player" if self.players else "chance")
        rival = self.rival and f"{self.rival} rival"
        highest = f"up to {self.highest}" if self.highest < KING else ""
        hands = "any hand" if self.any_hand else "", "own cards" if self.own_cards else ""
        parts = counted(self.length, "round"), tries, self.level, rival, highest, *hands
        return ", ".join(filter(None, parts))

    @property
    def length(self) -> int:
        return self.rounds or (RACE_ROUNDS if self.is_race else 1)

    @property
    def is_race(self) -> bool:
        return bool(self.players or self.rival)

    @property
    def tries(self) -> int:
        """How many wrong answers end a round."""
        return len(self.players) or self.chances


class Entry(NamedTuple):
    """Two letters and an operator, as in `B + C`."""

    left: str
    operator: str
    right: str

    def __str__(self) -> str:
        return f"{self.left} {self.operator} {self.right}"


def lay_out(values: Iterable[int | Fraction]) -> Table:
    return dict(zip(CARD_LETTERS, map(Fraction, values), strict=True))


def add(table: Table, left: str, right: str) -> Fraction:
    return table[left] + table[right]


def subtract(table: Table, left: str, right: str) -> Fraction:
    return table[left] - table[right]


def multiply(table: Table, left: str, right: str) -> Fraction:
    return table[left] * table[right]


def divide(table: Table, left: str, right: str) -> Fraction:
    if not table[right]:
        raise Illegal("you cannot divide by zero")
    return table[left] / table[right]


OPERATIONS = {"+": add, "-": subtract, "*": multiply, "/": divide}


def next_letter(table: Table) -> str:
    """The name of what the next entry will make."""
    return {4: "E", 3: "F"}.get(len(table), RESULT)


@cache
def legal_entries(letters: tuple[str, ...], zeros: tuple[str, ...]) -> list[Entry]:
    """Every entry with these letters, but for a division by one of the `zeros`."""
    pairs = permutations(letters, 2)
    entries = (Entry(left, operator, right) for left, right in pairs for operator in OPERATIONS)
    return [entry for entry in entries if not (entry.operator == "/" and entry.right in zeros)]


def after(entry: Entry, table: Table) -> Table:
    """The table that an entry leads to. Raises `Illegal` if the rules forbid it."""
    left, operator, right = entry
    for letter in left, right:
        if letter not in table:
            cause = "is already used" if letter < next_letter(table) else "has not been made yet"
            raise Illegal(f"{letter} {cause}; the letters are {', '.join(table)}")
    if operator not in OPERATIONS:
        raise Illegal(f"the operators are {' '.join(OPERATIONS)}")
    if left == right:
        raise Illegal(f"{left} is used twice; an entry takes two different letters")
    kept = {letter: value for letter, value in table.items() if letter not in (left, right)}
    return kept | {next_letter(table): OPERATIONS[operator](table, left, right)}


def show_values(entry: Entry, table: Table) -> str:
    """An entry with values for its letters. A fraction is bracketed, or its bar would mislead."""
    operands = table[entry.left], table[entry.right]
    left, right = (str(value) if value.denominator == 1 else f"({value})" for value in operands)
    return f"{left} {entry.operator} {right}"
