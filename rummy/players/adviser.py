"""Hints: the expert's choice in the player's seat, and what there is to learn from it."""

from collections.abc import Iterator, Sequence

from cardkit import JOKER, Card
from cardkit.play.words import counted
from rummy.melds import HAND_SIZE, distance, outs, without
from rummy.players import expert
from rummy.render import listed
from rummy.view import View


def hint(view: View) -> Iterator[str]:
    return _which_pick(view) if len(view.hand) == HAND_SIZE else _which_throw(view)


def _which_pick(view: View) -> Iterator[str]:
    offered, ace_high = view.discards[0], view.rules.ace_high
    now, then = distance(view.hand, ace_high), distance((*view.hand, offered), ace_high)
    if expert.takes_discard(view):
        yield "Hint: discard"
        gain = "brings you a card closer" if then < now else "gives you more ways to win"
        yield f"The {offered.name} {gain if then else 'wins the game'}."
    else:
        yield "Hint: pack"
        gain = "helps, but less than a fresh card may" if then < now else "brings you no closer"
        yield f"The {offered.name} {gain}."
    yield from _prospects("You are", view.hand, view)


def _which_throw(view: View) -> Iterator[str]:
    card = expert.throw(view)
    kept = without(card, view.hand)
    yield f"Hint: throw {card}"
    if distance(kept, view.rules.ace_high):
        yield "It costs you least, counting the risk that the computer wants it."
        yield from _prospects("You will be", kept, view)
    else:
        yield "That wins the game."


def _prospects(subject: str, hand: Sequence[Card], view: View) -> Iterator[str]:
    yield f"{subject} {counted(distance(hand, view.rules.ace_high), 'card')} from a win."
    may_come = view.unseen() + list(view.discards[:1] if hand == view.hand else ())
    helpful = [card for card in (*outs(hand, view.rules.ace_high), JOKER) if card in may_come]
    yield listed("Cards that would bring it closer:", helpful)
