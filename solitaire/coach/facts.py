"""What a view tells about a card or a move, in the terms that hints and reviews reason with."""

from functools import lru_cache

from cardkit import DECK, Card
from cardkit.cards import ACE, KING, SUITS
from solitaire.rules import Move, after, why_not_build
from solitaire.view import View, view_of


def face_up_only(view: View) -> View:
    """Forget the face-down cards that the player knows, as an information set cannot hold them."""
    return view._replace(known_face_down=())


@lru_cache(maxsize=256)
def foreseen(move: Move, view: View) -> View | None:
    """Find the view after a move, or return None if the move shows a new card."""
    board = view.imagine(view.unseen())
    then = after(move, board, view.rules)
    return view_of(then, view.rules) if then.unseen == board.unseen else None


def regroups(view: View) -> bool:
    """Tell whether taking the top discard changes which cards a later pass brings to the top."""
    return view.rules.draw > 1 and bool(view.deck) and view.pass_number != view.rules.passes


def places(card: Card, view: View) -> int:
    """Count the piles onto which a card could be moved."""
    return sum(not why_not_build(card, run[-1] if run else None) for _, run in view.piles)


def rivals(card: Card, view: View) -> list[Card]:
    """List the cards that compete with a card for a place. None do if there is room for them all.

    A card's rival is its twin, and a king's are the other kings, while they still need a place.
    """
    same_rank = (Card(card.rank, suit) for suit in SUITS if suit != card.suit)
    alike = (each for each in same_rank if card.rank == KING or each.is_red == card.is_red)
    waiting = [each for each in alike if not is_placed(each, view)]
    return waiting if len(waiting) >= places(card, view) else []


def is_placed(card: Card, view: View) -> bool:
    """Tell whether a card needs no place, as it is up, on a parent, or a king in its own pile."""
    for face_down, run in view.piles:
        if card in run:
            return card != run[0] or (card.rank == KING and not face_down)
    return any(card in cards for cards in view.sort_piles)


def is_showing(card: Card, view: View) -> bool:
    return card in view.discard[-1:] or any(card in run for _, run in view.piles)


def pile_turned(view: View, move: Move) -> int | None:
    """Find the index of the pile in which a move turns a card over, if it does."""
    for index, (face_down, face_up) in enumerate(view.piles):
        if face_down and move.card in face_up[:1]:
            return index
    return None


def is_hop(move: Move, view: View) -> bool:
    """Tell whether a move takes a laid card to another pile, which the solver counts as no step."""
    if move.card is None or move.pile is None:
        return False
    return any(move.card in pile.face_up for pile in view.piles) and is_placed(move.card, view)


def waiting_children(card: Card, view: View) -> list[Card]:
    """List the cards that could lie on a card, and that have no place yet."""
    children = (each for each in DECK if each.rank > ACE and not why_not_build(each, card))
    return [each for each in children if not is_placed(each, view)]


def short_of_up(card: Card, view: View) -> int:
    """Count the cards that must go up before this one can."""
    return card.rank - 1 - len(view.sort_piles[SUITS.index(card.suit)])


def depth(card: Card, view: View) -> int:
    """Count the face-down cards that lie under a card, if it is an anchor."""
    return sum(face_down for face_down, run in view.piles if card in run[:1])
