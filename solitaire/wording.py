"""A move in words: as advice, as a phrase in a review, and as news of what was played."""

from solitaire.rules import Move
from solitaire.view import View


def in_words(move: Move, view: View) -> str:
    """A whole sentence that tells the player to make a move."""
    if move.card is None:
        return "Flip the deck." if view.deck else "Turn the discard pile over and flip."
    source = "the discard pile" if move.card in view.discard else "its sort pile"
    for number, pile in enumerate(view.piles, 1):
        if move.card in pile.face_up:
            source = f"pile {number}"
    target = "up to its sort pile" if move.pile is None else _target(move.pile, view, "onto")
    return f"Move {move.card} from {source} {target}."


def briefly(move: Move, view: View) -> str:
    """A phrase such as `AC up`, `6S onto 7D` or `flip`."""
    if move.card is None:
        return "flip"
    if move.pile is None:
        return f"{move.card} up"
    run = view.piles[move.pile].face_up
    return f"{move.card} onto {run[-1]}" if run else f"{move.card} to the empty pile"


def as_played(move: Move, view: View) -> str:
    """A sentence that tells where a card has just gone. The view is from before the move."""
    target = "up" if move.pile is None else _target(move.pile, view, "on")
    return f"{move.card} goes {target}."


def _target(index: int, view: View, onto: str) -> str:
    run = view.piles[index].face_up
    return f"{onto} {run[-1]} in pile {index + 1}" if run else f"to the empty pile {index + 1}"
