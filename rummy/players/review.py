"""A hand looked back on: how it went, and where the expert would have chosen otherwise."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from cardkit import Card
from rummy.grouping import Group, arranged
from rummy.melds import distance, without
from rummy.players import expert
from rummy.players.adviser import Prospects, prospects
from rummy.rules import COMPUTER, YOU, Rules, Table
from rummy.view import View, view_of

MOST_LESSONS = 3


class Side(NamedTuple):
    hand: list[Group]  # At the end.
    distances: list[int]  # From a win: at the deal, and after each of this side's turns.


class Pick(NamedTuple):
    """A pick that the expert would not have made."""

    took_discard: bool
    offered: Card
    distance: int
    distance_if_taken: int


class Throw(NamedTuple):
    """A throw that the expert would not have made, beside its own."""

    card: Card
    left: Prospects
    better: Card
    better_left: Prospects


class Lesson(NamedTuple):
    turn: int
    hand: list[Group]  # When the choice was made.
    choice: Pick | Throw
    cost: float  # As the expert sees it.


class Review(NamedTuple):
    you: Side
    computer: Side | None  # Hidden until the hand is decided.
    taken: list[Card]  # Your throws that the computer took.
    lessons: list[Lesson]  # In the order of play.


def review(tables: Sequence[Table], rules: Rules) -> Review:
    """Review a hand, decided or not, from its every table in order."""
    computer = None if tables[-1].winner is None else _side(tables, COMPUTER, rules)
    taken = [
        table.just_taken
        for table in tables
        if table.turn == COMPUTER and table.just_taken and table.seats[YOU].shown.turns
    ]
    worst = sorted(_lessons(tables, rules), key=lambda lesson: -lesson.cost)[:MOST_LESSONS]
    lessons = sorted(worst, key=lambda lesson: (lesson.turn, isinstance(lesson.choice, Throw)))
    return Review(_side(tables, YOU, rules), computer, taken, lessons)


def _side(tables: Sequence[Table], seat: int, rules: Rules) -> Side:
    seats = (table.seats[seat] for table in tables if table.picked is None)
    after_turn = {shown.turns: hand for hand, shown in seats}
    distances = [distance(hand, rules.ace_high) for hand in after_turn.values()]
    return Side(arranged(tables[-1].seats[seat].hand, rules.ace_high), distances)


def _lessons(tables: Sequence[Table], rules: Rules) -> Iterator[Lesson]:
    for before, after in pairwise(tables):
        if before.turn != YOU or before.needs_new_pack or after.winner == YOU:
            continue
        view, turn = view_of(before, rules), before.seats[YOU].shown.turns + 1
        if before.picked:
            choice, cost = _judge_throw(view, after.discards.peek())
        else:
            choice, cost = _judge_pick(view, after.took_discard)
        if cost > 0:
            yield Lesson(turn, arranged(view.hand, rules.ace_high), choice, cost)


def _judge_pick(view: View, took_discard: bool) -> tuple[Pick | Throw, float]:
    offered, ace_high = view.discards[0], view.rules.ace_high
    now, then = distance(view.hand, ace_high), distance((*view.hand, offered), ace_high)
    appeal = expert.appeal(view)
    return Pick(took_discard, offered, now, then), -appeal if took_discard else appeal


def _judge_throw(view: View, card: Card) -> tuple[Pick | Throw, float]:
    better, worth = expert.throw(view), expert.worths(view)
    left, better_left = (prospects(without(each, view.hand), view) for each in (card, better))
    cost = worth[better] - worth[card] if better_left.distance and card in worth else inf
    return Throw(card, left, better, better_left), cost
