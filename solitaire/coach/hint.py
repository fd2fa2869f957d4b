"""The fair hint: a move chosen from a view alone. docs/coach.md has the reasoning.

A plan is made for the canonical position (see `paths`), and a hint is the next move on the shortest
way to the plan's first irreversible step. Reversible moves leave the plan as it is, so hints that
are asked for one at a time never go in circles.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from cardkit import Card
from cardkit.play.game import OnProgress
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.coach.sampling import best_end
from solitaire.rules import FLIP, Move
from solitaire.solver.encoding import CARDS, Step
from solitaire.solver.lines import playable
from solitaire.solver.search import IS_COMPILED, Search
from solitaire.view import View

# Budgets, in positions.
EXACT = 1_000_000 if IS_COMPILED else 30_000  # To find the win when every card is known.
ENOUGH_LISTED = 500  # To list the paths to a new card. Longer ones rarely make the race.
MOST_LISTED = 20_000 if IS_COMPILED else 2000  # The same, while there is no path at all.


class Aim(Enum):
    SAFE = auto()  # To send up a card that nothing can need.
    SURVEY = auto()  # To see the whole deck before any choice, as passes are plentiful.
    SEE = auto()  # To see more of the deck.
    TURN = auto()  # To turn over the card under the last of the hint's cards.
    WIN = auto()  # Every card is known, and there is a win.
    PLAY = auto()  # No way to a new card was found, but the last of the cards is progress.


class Advice(NamedTuple):
    move: Move
    aim: Aim
    cards: tuple[Card, ...] = ()  # Those that the plan plays, in order, but for making way.


def advise(view: View, on_progress: OnProgress = lambda: None) -> Advice | None:
    """The move to make, or None if none can lead to a new card or to progress."""
    view = view._replace(known_face_down=())
    position = InformationSet.of(view)
    paths = Paths(position)
    if card := paths.safe_card():
        return _hint(view, [(card, True)], Aim.SAFE, [card])
    if None in view.deck and position.has_spare_passes:
        return Advice(FLIP, Aim.SURVEY)
    canonical, way_up = paths.canonical()
    aim, steps = _plan(canonical, on_progress)
    if stop := Paths(canonical).next_stop(steps):
        unmoved = sum(canonical.anchors) + sum(canonical.talon)
        return _hint(view, paths.way_to(stop), aim, [card for card, _ in steps if card & unmoved])
    if aim is Aim.SEE:
        return Advice(FLIP, aim)
    return _hint(view, way_up, aim, [way_up[-1][0]]) if way_up else None


def _hint(view: View, way: list[Step], aim: Aim, cards: list[int]) -> Advice:
    _, move = playable(way[:1], view.imagine(view.unseen()), view.rules)[0]
    return Advice(move, aim, tuple(CARDS[card] for card in dict.fromkeys(cards)))


@lru_cache(maxsize=16)
def _plan(canonical: InformationSet, on_progress: OnProgress) -> tuple[Aim, list[Step]]:
    bitboard = canonical.determinized(canonical.unseen)
    if len(canonical.unseen) == sum(canonical.face_down) <= 1:  # One card has only one place to be.
        search = Search(bitboard)
        if search.run(EXACT):
            return Aim.WIN, search.steps()
    if canonical.unseen and (paths := Paths(canonical).to_new_cards(ENOUGH_LISTED, MOST_LISTED)):
        end = best_end(canonical, paths, on_progress)
        return Aim.TURN if end.depth_turned else Aim.SEE, paths[end]
    return Aim.PLAY, bitboard.shortest_progress() or []
