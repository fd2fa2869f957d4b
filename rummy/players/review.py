"""A hand looked back on: how it went, and where the expert would have chosen otherwise."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from cardkit import Card
from rummy.grouping import Group, arranged
from rummy.melds import distance, is_win, neighbours, without
from rummy.players import expert
from rummy.players.adviser import Needs, needs
from rummy.rules import COMPUTER, YOU, Rules, Table
from rummy.view import View, view_of

MOST_LESSONS = 3
LEAST_REGRET = (
    0.25  # A choice that costs less, in the expert's worth, is about a game in a hundred.
)


class Side(NamedTuple):
    hand: list[Group]  # At the end.
    distances: list[int]  # From a win: at the deal, and after each of this side's turns.


class Gift(NamedTuple):
    """A throw of yours that the computer took."""

    turn: int
    card: Card
    won: bool  # Whether it completed the computer's hand.


class PoorPick(NamedTuple):
    took_discard: bool
    offered: Card
    before: Needs
    distance_if_taken: int
    instead_of: Card  # What the expert would throw, had it taken the discard,
    after: Needs  # and how it would then stand.


class PoorThrow(NamedTuple):
    card: Card
    left: Needs
    better: Card  # The expert's throw.
    better_left: Needs
    was_risky: bool  # Whether it lost more by its danger than by what it kept.
    warnings: list[Card]  # Its neighbours that the computer was known to hold.
    comforts: list[Card]  # The neighbours of the better one that it had let go.


class Lesson(NamedTuple):
    turn: int
    hand: list[Group]  # When the choice was made.
    choice: PoorPick | PoorThrow


class Review(NamedTuple):
    you: Side
    computer: Side | None  # Hidden until the hand is decided.
    gifts: list[Gift]
    lessons: list[Lesson]  # In the order of play.


class Decision(NamedTuple):
    """A pick or a throw of yours."""

    turn: int
    view: View
    made: bool | Card  # Whether you took the discard, or the card that you threw.


def review(tables: Sequence[Table], rules: Rules) -> Review:
    """Review a hand, decided or not, from its every table in order."""
    computer = None if tables[-1].winner is None else _side(tables, COMPUTER, rules)
    gifts = [
        Gift(turn, table.just_taken, won=after.winner == COMPUTER)
        for table, after in pairwise([*tables, tables[-1]])
        if table.turn == COMPUTER and table.just_taken and (turn := table.seats[YOU].shown.turns)
    ]
    lessons = list(map(_lesson, _worst(_decisions(tables, rules))))
    return Review(_side(tables, YOU, rules), computer, gifts, lessons)


def _side(tables: Sequence[Table], seat: int, rules: Rules) -> Side:
    seats = (table.seats[seat] for table in tables if table.picked is None)
    after_turn = {shown.turns: hand for hand, shown in seats}
    distances = [distance(hand, rules.ace_high) for hand in after_turn.values()]
    return Side(arranged(tables[-1].seats[seat].hand, rules.ace_high), distances)


def _decisions(tables: Sequence[Table], rules: Rules) -> Iterator[Decision]:
    for before, after in pairwise(tables):
        if before.turn == YOU and not before.needs_new_pack and after.winner is None:
            made = after.discards.peek() if before.picked else after.took_discard
            yield Decision(before.seats[YOU].shown.turns + 1, view_of(before, rules), made)


def _worst(choices: Iterator[Decision]) -> list[Decision]:
    """The costliest, one to a turn, as a poor pick and its throw are often one mistake."""
    by_turn: dict[int, Decision] = {}
    regrets = [(_regret(choice), choice) for choice in choices]
    for regret, choice in sorted(regrets, key=lambda pair: pair[0], reverse=True):
        if regret > LEAST_REGRET and len(by_turn) < MOST_LESSONS:
            by_turn.setdefault(choice.turn, choice)
    return [by_turn[turn] for turn in sorted(by_turn)]


def _regret(choice: Decision) -> float:
    """How much worse it was than the expert's. To let a win or a joker go is worst of all."""
    _, view, made = choice
    if isinstance(made, bool):
        return -expert.appeal(view) if made else expert.appeal(view)
    if made.is_joker or is_win(view.hand, view.rules.ace_high):
        return inf
    worth = expert.worths(view)
    return worth[expert.best(worth, view)].net - worth[made].net


def _lesson(choice: Decision) -> Lesson:
    turn, view, made = choice
    explained = _poor_pick(view, made) if isinstance(made, bool) else _poor_throw(view, made)
    return Lesson(turn, arranged(view.hand, view.rules.ace_high), explained)


def _poor_pick(view: View, took_discard: bool) -> PoorPick:
    offered, under = view.discards[0], view.discards[1:]
    taken = view._replace(hand=(*view.hand, offered), discards=under, just_taken=offered)
    then, spare = distance(taken.hand, view.rules.ace_high), expert.throw(taken)
    before, after = needs(view.hand, view), needs(without(spare, taken.hand), taken)
    return PoorPick(took_discard, offered, before, then, spare, after)


def _poor_throw(view: View, card: Card) -> PoorThrow:
    better, worth = expert.throw(view), expert.worths(view)
    left, better_left = (needs(without(each, view.hand), view) for each in (card, better))
    was_risky = False
    if card in worth and better in worth:
        yours, its = worth[card], worth[better]
        was_risky = yours.danger - its.danger > its.promise - yours.promise
    warnings = _beside(card, view.other.held, view)
    comforts = _beside(better, view.other.thrown | view.other.passed, view)
    return PoorThrow(card, left, better, better_left, was_risky, warnings, comforts)


def _beside(card: Card, cards: Iterable[Card], view: View) -> list[Card]:
    return sorted(neighbours(card, view.rules.ace_high).intersection(cards))
