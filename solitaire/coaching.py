"""The coach's sentences: hints and reviews. With `plain`, the console wraps them instead."""

from collections.abc import Iterator, Sequence

from cardkit import Card
from cardkit.cards import KING
from cardkit.play.reply import Hint
from cardkit.play.text import counted, joined
from cardkit.play.wrapping import wrapped
from solitaire.board import TALON, Board
from solitaire.coach import facts
from solitaire.coach.hint import Advice, Aim
from solitaire.coach.information_set import InformationSet
from solitaire.coach.review import Comparison, Fault, Review
from solitaire.rules import FLIP
from solitaire.view import View
from solitaire.wording import briefly, in_words

HEIGHT = 15  # A review leaves room on the screen for a prompt and some of the board.
MOST_NAMED = 4  # A reader takes in no more cards than this from one sentence.

# Each fault has what would have been better, and the lesson to be drawn.
_FAULTS = {
    Fault.FLIPPED: (
        "move {card} before you flip",
        "before you flip, look for a move that leads to a face-down card or to the sort piles",
    ),
    Fault.TOOK_PLACE: (
        "keep that place for {card}",
        "two cards fit each place, so before you fill one, ask whether the other needs it more",
    ),
    Fault.COVERED: (
        "leave {card} uncovered until it can go up",
        "before you cover a card, see whether it should go up first",
    ),
    Fault.SENT_UP: (
        "keep {played} down, for {card} to lie on",
        "keep a card down while one of the other colour, a rank lower, may need to lie on it",
    ),
    Fault.REGROUPED: (
        "leave {played} for now, so that the flips still reach {card}",
        "taking a discard shifts the flips behind it, so take cards from later in the deck first",
    ),
    Fault.NEEDLESS: (
        "leave {played} where it is for now",
        "do not move a card just because it fits, if that may cost you a better move",
    ),
}


def hint_lines(advice: Advice | None, view: View, plain: bool = False) -> list[str]:
    """Give what to type, the same in words, and then the reasons."""
    if advice is None:
        return ["No move or flip can lead to a new card or to progress."]
    action = in_words(advice.move, view)
    if advice.flips:
        card = advice.line[advice.key][1].card
        action = f"Flip {_times(advice.flips)}, to bring {card} to the top of the discard pile."
    lines = [action, *_purpose(advice)]
    last_view, last_move = advice.line[-1]
    if advice.aim is not Aim.WIN and facts.foreseen(last_move, last_view):
        lines.append(f"The hints find no way to {'a new card' if view.unseen() else 'win'}.")
    elif advice.aim is not Aim.WIN and (aside := _why_this_twin(advice) or _why_wait(advice)):
        lines.append(aside)
    return [Hint(advice.typed), *(lines if plain else wrapped(lines))]


def _purpose(advice: Advice) -> Iterator[str]:
    (view, move), *later = advice.line[advice.key :]
    card = move.card
    if advice.aim is Aim.WIN:
        moves = counted(len(advice.line), "move")
        yield f"That is to win: every card is known, and the hints finish the game in {moves}."
    elif card is None and (then := facts.foreseen(FLIP, view)):
        yield f"That brings {then.discard[-1]} to the top, and no other move looks better."
    elif card is None and InformationSet.of(view).has_spare_passes:
        yield "That is to see the rest of the deck first, as you have passes to spare."
    elif card is None:
        unseen = counted((view.discard + view.deck).count(None), "card")
        yield f"That is to see more of the deck, with {unseen} still unseen."
    elif facts.is_hop(move, view):
        under = next(run[run.index(card) - 1] for _, run in view.piles if card in run)
        yield f"That uncovers {under}, so that it can go up."
    elif advice.aim is Aim.TURN:
        yield f"That is {_to_turn(advice)}."
    elif advice.aim is Aim.SAFE:
        yield f"{card} is safe to send up: you will never need it to build on."
    elif advice.aim is Aim.PREPARE:
        view, move = next(each for each in later if each[1].card in advice.cards)
        yield f"Playing {card} makes a later move possible: {briefly(move, view)}."
    elif advice.aim is Aim.REACH:
        yield f"Taking {card} lets {_listed(advice.cards, 'and')} come to the top of the discards."
    else:
        yield from _why_play(card, move.pile is None, view)


def _to_turn(advice: Advice) -> str:
    view, move = advice.line[-1]
    pile = facts.pile_turned(view, move)
    assert pile is not None
    if len(advice.line) > 1:
        has_others = any(each.card not in (None, *advice.cards) for _, each in advice.line)
        means = _listed(advice.cards, "and then") + (", among other moves" if has_others else "")
        return f"to turn over pile {pile + 1}, by playing {means}"
    hidden = counted(view.piles[pile].face_down, "card")
    return f"to turn over pile {pile + 1}, which has {hidden} face down"


def _why_play(card: Card, goes_up: bool, view: View) -> Iterator[str]:
    """Give the reasons for a move on which no later move of its line depends."""
    this_pass = f"pass {view.pass_number} of {view.rules.passes}"
    if card in view.discard and view.deck and not InformationSet.of(view).has_spare_passes:
        yield f"Play {card} before it is buried, as this is {this_pass}."
    if any(card in run[:1] and not face_down for face_down, run in view.piles):
        yield "That empties a pile, which a king can then fill."
    elif goes_up and card.rank < KING:
        yield f"{card} scores, and its sort pile then needs {Card(card.rank + 1, card.suit)}."
    elif goes_up:
        yield f"{card} completes its sort pile."
    elif children := facts.waiting_children(card, view):
        yield f"{card} makes a place for {_listed(children, 'or')}."
    else:
        yield f"On a pile, {card} needs no flips to reach it when its turn comes to go up."


def _why_this_twin(advice: Advice) -> str | None:
    """Say why a card gets a place that another card, which is showing, could have had."""
    view, move = advice.line[0]
    if move.card is None or move.pile is None or facts.is_hop(move, view):
        return None
    for rival in (each for each in facts.rivals(move.card, view) if facts.is_showing(each, view)):
        if facts.depth(rival, view) < facts.depth(move.card, view):
            return f"{rival} fits there too, but has {_only_under(rival, view)}."
        if facts.short_of_up(rival, view) < min(3, facts.short_of_up(move.card, view)):
            return f"{rival} fits there too, but is close to going up instead."
        turns = " and would turn a card" if facts.depth(rival, view) else ""
        return f"{rival} fits there too{turns}, but looks no more likely to win."
    return None


def _why_wait(advice: Advice) -> str | None:
    """Say why the hint passes over a card that could be turned, or a discard that could go."""
    view, move = advice.line[0]
    if facts.pile_turned(view, move) is not None or (move != FLIP and advice.aim is Aim.SAFE):
        return None
    laid_later = [card for _, (card, pile) in advice.line if pile is not None]
    deepest_first = sorted(view.piles, key=lambda pile: -pile.face_down)
    anchors = [run[0] for face_down, run in deepest_first if face_down]
    for card in [*anchors, *view.discard[-1:]] if move == FLIP else anchors:
        if card is None or card == move.card:
            continue
        is_covered = any(card in run[:-1] for _, run in view.piles)
        fits = facts.places(card, view)
        goes_up = facts.short_of_up(card, view) == 0 and not is_covered
        if (fits or goes_up) and card in view.discard and facts.regroups(view):
            return f"{card} could be played now, but that would shift the flips of the next pass."
        if fits and card not in laid_later and (others := facts.rivals(card, view)):
            return f"{card} could move now, but {_listed(others, 'or')} may need that place."
        if goes_up and (others := facts.waiting_children(card, view)):
            return f"{card} could go up now, but {_listed(others, 'or')} may need to lie on it."
        if (fits or goes_up) and card in view.discard and view.rules[:2] == (1, None):
            return f"{card} could be played now, but it can wait, as it comes round in every pass."
    return None


def review_lines(review: Review, plain: bool = False) -> list[str]:
    """Give the verdict, as many other mistakes as fit the screen, and one thing to learn."""
    lines = list(_verdict(review))
    mistakes = [each for each in (review.loss, *review.mistakes) if each and each.is_mistake]
    faults = [each.difference[0] for each in mistakes if each.difference]
    ending = [f"Next time: {_FAULTS[fault][1]}." for fault in faults[:1]]
    if len(review.boards) > 1 and not review.worst:
        ending = ["The review found no move that went against the cards you could see."]
    for mistake in review.mistakes:
        heading = f"Move {mistake.number} was a mistake: {_played(mistake)}."
        longer = [*lines, heading, *_better(mistake), *_odds(mistake)]
        if len(wrapped(longer + ending)) <= HEIGHT:
            lines = longer
    return lines + ending if plain else wrapped(lines + ending)


def _verdict(review: Review) -> Iterator[str]:
    moves = len(review.boards) - 1
    if loss := review.loss:
        yield f"The game was lost at move {loss.number}: {_played(loss)}."
        yield from _better(loss)
        if loss.is_hinted:
            yield "  It was bad luck: a hint would have chosen your move too."
        elif loss.is_mistake:
            yield "  It was a mistake: the cards you had seen pointed to the better move."
            yield from _odds(loss)
        else:
            yield "  It was bad luck: the cards you had seen did not point to the better move."
    elif review.boards[-1].has_unknown:
        yield "While cards are unknown, the review cannot tell whether a move lost the game."
    elif review.first_lost == 0 and _is_deal(review.boards[0]):
        yield "The deal could not be won."
        yield "  No line wins it, even with every card in sight. --winnable skips such deals."
    elif review.first_lost == 0:
        yield "The game could not be won from its first board, even with every card in sight."
    elif review.last_winnable == moves:
        yield "No move lost the game."
        is_won = review.boards[-1].is_won
        yield f"  You won in {counted(moves, 'move')}." if is_won else "  It can still be won."
    else:
        yield "The review found no verdict."
        if review.last_winnable >= 0:
            when = f"after move {review.last_winnable}" if review.last_winnable else "at the start"
            yield f"  The game could be won {when}."
        if review.first_lost <= moves:
            yield f"  It could not be won after move {review.first_lost}."


def _is_deal(board: Board) -> bool:
    return [len(pile.cards) for pile in board.piles] == [*range(1, 8)] and len(board.deck) == TALON


def _played(compared: Comparison) -> str:
    if compared.move == FLIP:
        return "you flipped"
    return f"you moved {briefly(compared.move, compared.view)}"


def _better(compared: Comparison) -> Iterator[str]:
    """Name the better card and what it was for, and say how that line begins."""
    advice, played = compared.advice, compared.move.card
    view, move = advice.line[advice.flips]
    start = f"move {briefly(move, view)}" if move.card else "flip"
    if advice.flips:
        start = f"flip {_times(advice.flips)} and {start}"
    if advice.aim is Aim.TURN:
        start += f", {_to_turn(advice)}"
    fault, card = compared.difference or (None, None)
    if fault and card != advice.move.card:
        keep = _FAULTS[fault][0].format(card=card, played=played)
        if advice.aim is Aim.FLIP:
            yield f"  Better: flip, and {keep}."
        else:
            yield from (f"  Better: {keep}.", f"  First {start}.")
        return
    yield f"  Better: {start}."
    is_deeper = card and played and facts.depth(card, view) > facts.depth(played, view)
    if played and is_deeper and fault is Fault.TOOK_PLACE:
        yield f"  {played} had {_only_under(played, view)}."


def _odds(compared: Comparison) -> Iterator[str]:
    if compared.samples > 1:
        yours = f"{compared.wins} of {compared.samples} shuffles of the unseen cards"
        yield f"  Your move wins {yours}; the better wins {compared.better_wins}."


def _only_under(card: Card, view: View) -> str:
    depth = facts.depth(card, view)
    return f"only {counted(depth, 'card')} under it" if depth else "no face-down card under it"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _listed(cards: Sequence[Card], conjunction: str) -> str:
    named, others = cards[: MOST_NAMED - 1], f"{len(cards) - MOST_NAMED + 1} more cards"
    return joined([*named, others], "and") if cards[MOST_NAMED:] else joined(cards, conjunction)
