"""Who can play rummy: the built-in players by name, and anything with the same two functions."""

from typing import Protocol

from cardkit import Card, Illegal
from cardkit.checks import check_choice
from cardkit.safe_text import quoted
from rummy.players import classic, steady
from rummy.rules import Pick, Throw
from rummy.view import View

NAMES = ("classic", "steady", "expert")


class Player(Protocol):
    """An object or a module that plays rummy."""

    def takes_discard(self, view: View) -> bool: ...

    def throw(self, view: View) -> Card: ...


def check(player: str | Player) -> None:
    if isinstance(player, str):
        check_choice("opponent", player, NAMES)
        return
    for function in ("takes_discard", "throw"):
        if not callable(getattr(player, function, None)):
            raise Illegal(f"{player} has no function {function}(view)")


def choice(player: str | Player, view: View) -> Pick | Throw:
    """The move that a player makes next. It may give a throw as the card, or as its code."""
    playing = _named(player) if isinstance(player, str) else player
    if not view.has_picked:
        return Pick.DISCARD if playing.takes_discard(view) else Pick.PACK
    thrown = str(playing.throw(view))
    for card in view.hand:
        if str(card) == thrown:
            return Throw(card)
    raise Illegal(f"{player} threw {quoted(thrown)}, which it does not hold")


def _named(name: str) -> Player:
    if name == "expert":
        from rummy.players import expert

        return expert
    return steady if name == "steady" else classic
