"""Who can play rummy: the built-in players by name, and anything with the same two functions."""

from typing import Protocol

from cardkit import Card, Illegal
from cardkit.notation import find_card
from cardkit.safe_text import quoted
from rummy.players import classic, steady
from rummy.rules import Pick, Throw
from rummy.view import View

NAMES = ("classic", "steady", "expert")  # A new game may ask for these.
PICK_ANSWERS = dict.fromkeys(["true", "1", "discard"], Pick.DISCARD)
PICK_ANSWERS |= dict.fromkeys(["false", "0", "pack"], Pick.PACK)


class Player(Protocol):
    """An object or a module that plays rummy."""

    def takes_discard(self, view: View) -> bool | Pick: ...

    def throw(self, view: View) -> Card | Throw | str: ...


def move_of(player: str | Player, view: View) -> Pick | Throw:
    """A player's next move. Its answer is read as text, as "pack" would otherwise pass for True."""
    playing = built_in(player) if isinstance(player, str) else player
    answer = str(playing.throw(view) if view.has_picked else playing.takes_discard(view))
    text = answer.strip().lower()
    if not view.has_picked:
        if text not in PICK_ANSWERS:
            raise Illegal(f"{player} answered {quoted(answer)} to takes_discard, not True or False")
        return PICK_ANSWERS[text]
    card = find_card(text.removeprefix("throw "))
    if card is None:
        raise Illegal(f"{player} answered {quoted(answer)} to throw, which is not a card")
    if card not in view.hand:
        raise Illegal(f"{player} threw {card}, which it does not hold")
    return Throw(card)


def built_in(name: str) -> Player:
    """A player stays here for the sake of stored games, even if `NAMES` no longer offers it."""
    if name == "expert":
        from rummy.players import expert

        return expert
    players: dict[str, Player] = {"classic": classic, "steady": steady}
    return players[name]
