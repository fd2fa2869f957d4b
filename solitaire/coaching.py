"""The coach's sentences: hints and reviews."""

from collections.abc import Iterator, Sequence

from cardkit import Card
from cardkit.cards import KING
from cardkit.play.text import counted
from cardkit.play.wrapping import wrapped
from solitaire.coach.hint import Advice, Aim
from solitaire.coach.review import Comparison, Fault, Review
from solitaire.rules import FLIP, Move
from solitaire.view import View

WIDTH, HEIGHT = 80, 16  # A review leaves room on the screen for a prompt and some of the board.
MOST_NAMED = 4  # Cards of a plan. More are not taken in at a reading.

_LESSONS = {
    Fault.BURIED: "before you flip, see whether the discard leads to a face-down card or the sort"
    " piles. It may not come to the top again.",
    Fault.HURRIED: "make the moves that turn over a card before you flip. What they show may give"
    " the discard a place.",
    Fault.TOOK_PLACE: "two cards fit each place, and four kings each empty pile. Keep a place for"
    " the card that frees face-down ones.",
    Fault.COVERED: "before you cover a card, see whether it should go up first.",
    Fault.SENT_UP: "a card on a sort pile holds nothing. Keep it down while a card of the other"
    " colour, one rank lower, may need it.",
    Fault.REGROUPED: "each discard that you take shifts the flips behind it. Play the cards that"
    " you need from later in the deck first.",
    Fault.BLIND: "with passes to spare, flip through the whole deck before you choose.",
    Fault.NEEDLESS: "do not play a discard just because it fits. Take it when it leads to a"
    " face-down card, or brings up a card that does.",
}


def in_words(move: Move, view: View) -> str:
    if move.card is None:
        return "Flip the deck." if view.deck else "Turn the discard pile over and flip."
    source = "the discard pile" if move.card in view.discard else "its sort pile"
    if number := _pile_number(move.card, view):
        source = f"pile {number}"
    start = f"Move {move.card} from {source}"
    if move.pile is None:
        return f"{start} up to its sort pile."
    onto = view.piles[move.pile].face_up
    return f"{start} {f'onto {onto[-1]} in' if onto else 'to the empty'} pile {move.pile + 1}."


def hint_lines(hint: Advice | None, view: View) -> list[str]:
    if hint is None:
        return ["No move or flip can lead to a new card or to progress."]
    return [f"Hint: {hint.move}", in_words(hint.move, view), _purpose(hint, view)]


def _purpose(hint: Advice, view: View) -> str:
    cards = hint.cards
    match hint.aim:
        case Aim.SAFE if number := _pile_turned(hint.move, view):
            return f"That is to turn over pile {number}, and no card can need {cards[0]}."
        case Aim.SAFE:
            return f"That is safe: no card can need {cards[0]} to lie on."
        case Aim.TURN:
            means = "" if cards == (hint.move.card,) else f", by playing {_in_order(cards)}"
            return f"That is to turn over pile {_pile_number(cards[-1], view)}{means}."
        case Aim.SURVEY:
            return "That is to see the rest of the deck first, as you have passes to spare."
        case Aim.SEE if cards:
            return f"That is to play {_in_order(cards)} before you flip on."
        case Aim.SEE:
            return "That is to see the rest of the deck."
        case Aim.WIN:
            means = f", with {cards[0]} next" if cards[0] != hint.move.card else ""
            return f"That is to win{means}: every card is known, and there is a way."
    return f"That is to play {_in_order(cards)}. No way to a new card was found."


def review_lines(review: Review) -> list[str]:
    """The verdict, as many other mistakes as fit the screen, and one thing to learn."""
    lines = wrapped(_verdict(review))
    mistakes = [each for each in (review.loss, *review.slips) if each and each.is_mistake]
    lessons = [_LESSONS[each.difference.fault] for each in mistakes if each.difference]
    ending = wrapped(f"Next time: {lesson}" for lesson in lessons[:1])
    if review.moves and not mistakes and not review.loss:
        ending = ["The review found no move that went against the cards you could see."]
    for slip in review.slips:
        heading = f"Move {slip.number} went against the odds: {_briefly(slip.move, slip.view)}"
        details = _played(slip, "better"), f"Better: {_other(slip)}.", *_odds(slip)
        longer = lines + wrapped([heading, *(f"  {detail}" for detail in details)])
        if len(longer) + len(ending) > HEIGHT:
            break
        lines = longer
    return lines + ending


def _verdict(review: Review) -> Iterator[str]:
    if loss := review.loss:
        yield f"The game was lost at move {loss.number}: {loss.move}"
        yield f"  {_played(loss, 'winning')}"
        yield f"  The win was kept by {loss.other[0][1]} ({_other(loss)})."
        yield from (f"  {sentence}" for sentence in (_blame(loss), *_odds(loss)))
    elif review.has_unknown:
        yield "There is no verdict on the game while some of its cards are unknown."
    elif review.first_lost == 0:
        yield "The deal could not be won."
        yield "  No line wins it, even with every card in sight. --winnable skips such deals."
    elif review.last_winnable == review.moves:
        yield "No move lost the game."
        moves = counted(review.moves, "move")
        yield f"  You won in {moves}." if review.is_won else "  It can still be won."
    else:
        yield "The review found no verdict."
        if review.last_winnable >= 0:
            yield f"  The game could be won {_when(review.last_winnable)}."
        if review.first_lost is not None:
            yield f"  It could not be won {_when(review.first_lost)}."


def _when(moves: int) -> str:
    return f"after move {moves}" if moves else "as it was dealt"


def _blame(loss: Comparison) -> str:
    if loss.samples == 1:
        return "Yours was a mistake: by then you could tell where every card was."
    if loss.is_mistake:
        return "Yours was a mistake: the cards then seen favoured that move."
    clearly = " clearly" if loss.other_wins > loss.wins else ""
    return f"Yours was bad luck: the cards then seen did not{clearly} favour that move."


def _odds(compared: Comparison) -> Iterator[str]:
    if compared.samples > 1:
        yield (
            f"Winnable in {compared.samples} shuffles of the unseen cards:"
            f" {compared.other_wins} after it, {compared.wins} after yours."
        )


def _played(compared: Comparison, quality: str) -> str:
    played = f"You played {_briefly(compared.move, compared.view)}"
    match compared.difference:
        case Fault.BURIED, card:
            return f"You flipped past {card}."
        case Fault.HURRIED, card:
            return f"You flipped before moving {card}."
        case Fault.TOOK_PLACE, card:
            return f"{played}, where the {quality} line puts {card}."
        case Fault.COVERED, card:
            return f"{played}, but the {quality} line first sends {card} up."
        case Fault.SENT_UP, card:
            return f"{played}, but the {quality} line keeps it to hold {card}."
        case Fault.REGROUPED, card:
            return f"{played}, and then flipping no longer brought up {card}."
        case Fault.BLIND, _:
            return f"{played} before you had seen the whole deck."
        case Fault.NEEDLESS, _:
            return f"{played}, which the {quality} line leaves alone."
    return "You flipped." if compared.move == FLIP else f"{played}."


def _other(compared: Comparison) -> str:
    """The other line's first move, and what it leads to."""
    (view, first), (last_view, last) = compared.other[0], compared.other[-1]
    cards = list(dict.fromkeys(move.card for _, move in compared.other if move.card))
    rest = [card for card in cards if card != first.card]
    if number := _pile_turned(last, last_view):
        means = f" by playing {_in_order(rest)}" if rest else ""
        return f"{_briefly(first, view)}, to turn over pile {number}{means}"
    if rest:
        return f"{_briefly(first, view)}, and go on with {_in_order(rest)}"
    return "flip, to see more of the deck" if first == FLIP else _briefly(first, view)


def _briefly(move: Move, view: View) -> str:
    if move.card is None:
        return "flip"
    if move.pile is None:
        return f"{move.card} up"
    if move.card.rank == KING:
        return f"{move.card} to the empty pile"
    return f"{move.card} onto {view.piles[move.pile].face_up[-1]}"


def _in_order(cards: Sequence[Card]) -> str:
    *first, last = map(str, cards)
    if len(cards) > MOST_NAMED:
        return f"{', '.join(first[: MOST_NAMED - 1])} and {len(cards) - MOST_NAMED + 1} more"
    return f"{', '.join(first)} and then {last}" if first else last


def _pile_number(card: Card, view: View) -> int | None:
    return next((n for n, pile in enumerate(view.piles, 1) if card in pile.face_up), None)


def _pile_turned(move: Move, view: View) -> int | None:
    """The number of the pile in which a move turns over a card."""
    piles = enumerate(view.piles, 1)
    return next((n for n, pile in piles if pile.face_down and pile.face_up[0] == move.card), None)
