"""The coach's sentences: hints and reviews."""

from solitaire.rules import Move
from solitaire.solving.fair import Hint
from solitaire.solving.review import Review
from solitaire.view import View


def in_words(move: Move, view: View) -> str:
    if move.card is None:
        return "Flip the deck." if view.deck else "Turn the discard pile over and flip."
    source = "the discard pile" if move.card in view.discard else "its sort pile"
    for number, pile in enumerate(view.piles, 1):
        if move.card in pile.face_up:
            source = f"pile {number}"
    start = f"Move {move.card} from {source}"
    if move.pile is None:
        return f"{start} up to its sort pile."
    onto = view.piles[move.pile].face_up
    return f"{start} {f'onto {onto[-1]} in' if onto else 'to the empty'} pile {move.pile + 1}."


def hint_lines(hint: Hint | None, view: View) -> list[str]:
    if hint is None:
        return ["No move or flip can lead to a new card or to progress."]
    return [f"Hint: {hint.move}", in_words(hint.move, view)]


def review_lines(review: Review) -> list[str]:
    if review.is_winnable is None:
        return ["The review found no verdict."]
    if review.is_winnable:
        return ["No move lost the game."]
    if review.move is None:
        return ["The deal could not be won."]
    return [f"The game was lost at move {review.number}: {review.move}"]
