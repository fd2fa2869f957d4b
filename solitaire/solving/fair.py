"""The fair hint: a move chosen from a view alone. docs/coach.md has the reasoning.

A plan is made for the peak (see `paths`), and a hint is the next move on the shortest way to the
plan's first lasting step. Moves that can be taken back leave the plan as it is, so hints that are
asked for one at a time never go in circles.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from math import ceil, log2, sqrt
from typing import NamedTuple

from cardkit import Card
from solitaire.rules import FLIP, Move
from solitaire.solving.encoding import CARDS, Step
from solitaire.solving.outlook import Outlook, outlook_of, trial
from solitaire.solving.paths import Paths
from solitaire.solving.search import Search
from solitaire.solving.shortening import playable
from solitaire.view import View

WORK = 400_000
EXACT_WORK = 300_000
ENOUGH_POSITIONS = 500
MOST_POSITIONS = 20_000
CANDIDATES = 20
SPARE_PASSES = 5
STOCK_COST = 1.0
STEP_COST = 0.3
DEPTH_GAIN = 0.1
PASS_COST = 3.0
FLIP_COST = 1.5
PRIOR_WEIGHT = 0.006
Z = 2.0
SURE = 48
TOL = 0.01
TRIAL = 1000
SCREEN = 200
STRICT = 0
EVERY = 8


class Aim(Enum):
    SAFE = auto()  # To send up a card that nothing can need.
    TURN = auto()  # To turn over a face-down card.
    SEE = auto()  # To see more of the deck.
    SURVEY = auto()  # To see the whole deck before any choice, as passes are plentiful.
    WIN = auto()  # Every card is known, and there is a win.
    PLAY = auto()  # No new card is in sight, but one can be played from the stock or sent up.


class Hint(NamedTuple):
    move: Move
    aim: Aim
    cards: tuple[Card, ...] = ()  # Those to be played, in order, from the stock or where dealt.


class Plan(NamedTuple):
    aim: Aim
    steps: list[Step]


def advise(view: View, tick: Callable[[], None] = lambda: None) -> Hint | None:
    """The move to make, or None if none can lead to a new card or to progress."""
    outlook = outlook_of(view)
    paths = Paths(outlook)
    if card := paths.safe_card():
        return _hint(view, [(card, True)], Aim.SAFE, [card])
    if None in view.deck and (outlook.passes is None or outlook.passes >= SPARE_PASSES):
        return Hint(FLIP, Aim.SURVEY)
    peak, way_up = paths.peak()
    aim, steps = _plan(peak)
    unmoved = sum(peak.anchors) | sum(peak.stock)
    if stop := Paths(peak).next_stop(steps):
        cards = list(dict.fromkeys(card for card, _ in steps if card & unmoved))
        return _hint(view, paths.way_to(stop), aim, cards)
    if aim is Aim.SEE:
        return Hint(FLIP, aim)
    return _hint(view, way_up, aim, [way_up[-1][0]]) if way_up else None


def _hint(view: View, way: list[Step], aim: Aim, cards: list[int]) -> Hint:
    _, move = playable(way[:1], view.imagine(view.unseen()), view.rules)[0]
    return Hint(move, aim, tuple(CARDS[card] for card in cards))


@lru_cache(maxsize=16)
def _plan(outlook: Outlook) -> Plan:
    puzzle = outlook.puzzle(outlook.unseen)
    if len(outlook.unseen) == sum(outlook.face_down) <= 1:
        search = Search(puzzle)
        if search.run(EXACT_WORK):
            return Plan(Aim.WIN, search.steps())
    if outlook.unseen and (paths := Paths(outlook).to_new_cards(ENOUGH_POSITIONS, MOST_POSITIONS)):
        priors = {end: _prior(outlook, end, steps) for end, steps in paths.items()}
        best = _race(outlook, priors, paths)
        return Plan(Aim.TURN if _depth_turned(best) else Aim.SEE, paths[best])
    return Plan(Aim.PLAY, puzzle.shortest_progress() or [])


def _depth_turned(end: Outlook) -> int:
    return sum(n for n, anchor in zip(end.face_down, end.anchors, strict=True) if not anchor)


def _prior(start: Outlook, end: Outlook, steps: list[Step]) -> float:
    depth = _depth_turned(end)
    return (
        (DEPTH_GAIN * depth if depth else -FLIP_COST)
        - STOCK_COST * (len(start.stock) - len(end.stock))
        - STEP_COST * len(steps)
        - PASS_COST * ((start.passes or 0) - (end.passes or 0))
    )


def _opening(start: Outlook, steps: list[Step]) -> Outlook | None:
    """What a path does first that cannot be taken back: its next stop, or None for a flip."""
    stop = Paths(start).next_stop(steps)
    if stop and start.passes is not None and stop.stock != start.stock:
        return stop if (stop.flipped, stop.passes) == (start.flipped - 1, start.passes) else None
    return stop


def _race(
    start: Outlook, priors: dict[Outlook, float], paths: dict[Outlook, list[Step]]
) -> Outlook:
    runners = sorted(priors, key=priors.__getitem__, reverse=True)[:CANDIDATES]
    opening = {r: _opening(start, paths[r]) for r in runners}
    wins = dict.fromkeys(runners, 0)
    rounds = ceil(log2(len(runners)))
    number = counted = work = 0
    first = len(runners)
    while work < WORK and len({opening[r] for r in runners}) > 1:
        for _ in range(EVERY * 4):
            is_won, cost = trial(start, number, SCREEN)
            work += cost
            number += 1
            if is_won or (is_won is None and not STRICT):
                counted += 1
                for runner in runners:
                    is_won, cost = trial(runner, number - 1, TRIAL)
                    wins[runner] = wins[runner] << 1 | bool(is_won)
                    work += cost
                if counted % EVERY == 0:
                    break
        score = {r: wins[r].bit_count() + PRIOR_WEIGHT * counted * priors[r] for r in runners}
        runners.sort(key=score.__getitem__, reverse=True)
        leader = runners[0]
        if counted >= SURE and wins[leader].bit_count() == counted:
            break
        field = max(2, ceil(first / 2 ** (rounds * work / WORK)))
        runners = [leader] + [
            r
            for r in runners[1:field]
            if score[leader] - score[r] + TOL * number
            < Z * sqrt(1 + (wins[r] ^ wins[leader]).bit_count())
        ]
    return runners[0]
