"""Hints: the expert's choice in the player's seat, and what there is to learn from it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardkit import JOKER, Card
from rummy.melds import distance, outs, without
from rummy.players import expert
from rummy.view import View


class Needs(NamedTuple):
    """How ten cards stand."""

    distance: int  # From a win, in cards.
    outs: tuple[Card, ...]  # The cards that would bring it closer, and may still come.


class Advice(NamedTuple):
    """A pick or a throw, with the other's fields left as None."""

    needs: Needs  # Of the hand as it is before a pick, or as the throw leaves it.
    takes_discard: bool | None = None
    offered: Card | None = None
    distance_if_taken: int | None = None
    throw: Card | None = None


def advise(view: View) -> Advice:
    if view.has_picked:
        card = expert.throw(view)
        return Advice(needs(without(card, view.hand), view), throw=card)
    offered = view.discards[0]
    then = distance((*view.hand, offered), view.rules.ace_high)
    return Advice(needs(view.hand, view), expert.takes_discard(view), offered, then)


def needs(hand: Sequence[Card], view: View) -> Needs:
    ace_high = view.rules.ace_high
    on_offer = () if view.has_picked else view.discards[:1]
    may_come = {*view.unseen(), *on_offer}
    live = tuple(card for card in (*outs(hand, ace_high), JOKER) if card in may_come)
    return Needs(distance(hand, ace_high), live)
