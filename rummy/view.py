"""What the player whose turn it is may know. Computer players get this, and never the table."""

from collections import Counter
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from cardkit import DECK, JOKER, Card
from rummy.melds import HAND_SIZE
from rummy.rules import Rules, Shown, Table

PLAYERS = ("classic", "expert")


class View(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    discards: tuple[Card, ...]  # The top one first.
    pack_size: int
    other: Shown
    just_taken: Card | None  # The discard picked this turn, which a computer never throws back.

    @property
    def buried(self) -> tuple[Card, ...]:
        """The discards that are out of play: all but one that is on offer now."""
        return self.discards[1:] if len(self.hand) == HAND_SIZE else self.discards

    def unseen(self) -> list[Card]:
        """The cards that may be in the pack or in the other hand."""
        seen = Counter(self.hand + self.discards + self.other.held)
        return list((Counter(DECK + (JOKER,) * self.rules.jokers) - seen).elements())


def view_of(table: Table, rules: Rules) -> View:
    hand, other = table.seats[table.turn].hand, table.seats[1 - table.turn].shown
    # Sorted, as after a restock the order of these would tell the order of the other's picks.
    other = other._replace(held=tuple(sorted(other.held)))
    return View(rules, hand, tuple(table.discards), len(table.pack), other, table.just_taken)


class Player(Protocol):
    """A module that plays rummy."""

    def takes_discard(self, view: View) -> bool: ...

    def throw(self, view: View) -> Card: ...


def player(name: str) -> Player:
    if name not in PLAYERS:
        raise LookupError(name)
    return cast(Player, import_module(f"rummy.players.{name}"))
