"""The fair policy: which move to make, judged from a view alone.

Some moves need no thought, such as sending up a safe card. Otherwise the policy lists the paths to
a new card (`paths`) and takes one as its plan. At draw 1 with unlimited passes it chooses by a
static evaluation (`evaluation`), and under other rules by hindsight optimization (`sampling`).

Nothing is remembered from one move to the next, and yet the policy never goes in circles. Its plan
is made for the canonical position, which reversible moves do not change, and it takes the shortest
way to that plan's first irreversible step. With no new card in reach it plays for *progress*, which
is any discard played or any card more on the sort piles.
"""

from functools import lru_cache
from typing import NamedTuple

from cardkit import Card
from solitaire.coach.evaluation import FLIP_COST, scored_paths
from solitaire.coach.facts import face_up_only, foreseen, places, regroups, rivals
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.coach.sampling import best_path
from solitaire.rules import FLIP, Move
from solitaire.solver.encoding import BITS, CARDS, Step
from solitaire.solver.lines import playable
from solitaire.view import View


class Plan(NamedTuple):
    """The first irreversible step of a path, and the position that it leads to."""

    score: float
    card: Card
    goes_up: bool
    stop: InformationSet


@lru_cache(maxsize=256)
def next_move(view: View) -> Move | None:
    """Choose a move, or return None if no move leads to a new card or to progress."""
    view = face_up_only(view)
    move = _planned_move(view)
    if move is None or (then := foreseen(move, view)) is None:
        return move
    if move == FLIP:
        # If the moves after a flip would turn a card by the piles alone, they may as well come now.
        return next_move(then) if _turns_by_piles_alone(then) else FLIP
    # A card that would move twice in a row goes straight to where it would end.
    later = _planned_move(then)
    return later if later and later.card == move.card else move


def _turns_by_piles_alone(view: View) -> bool:
    move = next_move(view)
    if move is None or move == FLIP or move.card in view.discard:
        return False
    then = foreseen(move, view)
    return then is None or _turns_by_piles_alone(then)


@lru_cache(maxsize=256)
def _planned_move(view: View) -> Move | None:
    position = InformationSet.of(view)
    paths = Paths(position)
    # With every card seen and the talon open, a player wins by sending up whatever can go.
    is_finishing = position.is_talon_open and not position.unseen
    is_looking_first = position.can_flip_to_unseen and position.has_spare_passes
    if move := _move_up(paths.ups(only_safe=not is_finishing), view):
        return move
    if position.has_spare_passes and (move := _free_turn(view, is_looking_first)):
        return move
    if is_looking_first or (is_finishing and position.talon):
        return FLIP
    canonical, way_up = paths.canonical()
    if plans := _plans(canonical):
        plan = max(plans, key=lambda each: each.score - FLIP_COST * _distance(each.card, view))
        if _distance(plan.card, view):
            return FLIP
        # An anchor goes onto a pile and not up if it can do both, as the card under it may need it.
        prefers_up = plan.goes_up and not plan.stop.depth_turned
        return _move_for(paths.way_to(plan.stop, prefers_up), view)
    if position.can_flip_to_unseen:
        return FLIP
    return _move_for(way_up, view) if way_up else None


def _move_up(allowed: int, view: View) -> Move | None:
    """Send up one of these cards that is showing, but no discard that would regroup later flips."""
    cards = [card for pile in view.piles for card in pile.face_up]
    if view.discard and view.discard[-1] and not regroups(view):
        cards.append(view.discard[-1])
    card = min((card for card in cards if BITS[card] & allowed), default=None)
    return _move_for([(BITS[card], True)], view) if card else None


def _free_turn(view: View, is_looking_first: bool) -> Move | None:
    """Turn a card by moving its anchor to a place that no rival needs, the deepest pile first.

    During the first look through the deck, a rival that was seen in the talon does not count.
    """
    ignored = view.discard + view.deck if is_looking_first else ()
    for face_down, run in sorted(view.piles, key=lambda pile: -pile.face_down):
        if face_down and places(run[0], view) and set(rivals(run[0], view)) <= set(ignored):
            return _move_for([(BITS[run[0]], False)], view)
    return None


@lru_cache(maxsize=64)
def _plans(canonical: InformationSet) -> list[Plan]:
    """List the best plans. If there are several, the flips that each needs will decide."""
    if canonical.is_talon_open:
        scored = scored_paths(canonical)
    else:
        scored = [(0, steps)] if (steps := best_path(canonical)) is not None else []
    if not scored:
        scored = [(0, canonical.determinized(canonical.unseen).shortest_progress() or [])]
    paths, unmoved = Paths(canonical), sum(canonical.anchors) + sum(canonical.talon)
    plans = []
    for score, steps in scored:
        if stop := paths.next_stop(steps):
            card, goes_up = next(step for step in steps if step[0] & unmoved)
            plans.append(Plan(score, CARDS[card], goes_up, stop))
    return plans


def _distance(card: Card, view: View) -> int:
    """Count the cards that must be flipped before a card shows."""
    if card in view.deck:
        return view.deck.index(card) + 1
    return len(view.deck) + view.discard.index(card) + 1 if card in view.discard[:-1] else 0


def _move_for(steps: list[Step], view: View) -> Move:
    """Find the first move of some steps, which may be one that uncovers the first step's card."""
    return playable(steps[:1], view.imagine(view.unseen()), view.rules)[0][1]
