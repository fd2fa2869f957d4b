"""The fair hint: a move chosen from a view alone."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.rules import FLIP, Move, after, legal_moves
from solitaire.solving.encoding import BITS, encode
from solitaire.solving.shortening import playable
from solitaire.view import View


class Hint(NamedTuple):
    move: Move


def advise(view: View, tick: Callable[[], None] = lambda: None) -> Hint | None:
    """A move towards the nearest progress, or None if there is none."""
    board, rules = view.imagine(view.unseen()), view.rules
    for move in legal_moves(board, rules):
        if after(move, board, rules).cards_face_down < board.cards_face_down:
            return Hint(move)
    if None in view.deck:
        return Hint(FLIP)
    steps = encode(board, rules).shortest_progress()
    if not steps or any(card for card, _ in steps if card & _sorted_bits(view)):
        return None
    return Hint(playable(steps, board, rules)[0][1])


def _sorted_bits(view: View) -> int:
    return sum(BITS[card] for cards in view.sort_piles for card in cards)
