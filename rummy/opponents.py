"""Who can play rummy: the built-in players by name, and anything with the same two functions."""

from typing import Protocol

from cardkit import Card
from cardkit.mistakes import check_choice
from rummy.players import classic, steady
from rummy.rules import Pick, Throw
from rummy.view import View

NAMES = ("classic", "steady", "expert")


class Player(Protocol):
    """An object or a module that plays rummy."""

    def takes_discard(self, view: View) -> bool: ...

    def throw(self, view: View) -> Card: ...


def named(name: str) -> Player:
    check_choice("opponent", name, NAMES)
    if name == "expert":
        from rummy.players import expert

        return expert
    return steady if name == "steady" else classic


def choice(player: Player, view: View) -> Pick | Throw:
    """The move that a player makes next."""
    if view.has_picked:
        return Throw(player.throw(view))
    return Pick.DISCARD if player.takes_discard(view) else Pick.PACK
