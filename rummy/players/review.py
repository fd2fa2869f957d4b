"""A hand looked back on: how it went, and where the expert would have chosen otherwise."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from cardkit import Card
from rummy.melds import distance, is_win
from rummy.players import expert
from rummy.rules import YOU, Rules, Table
from rummy.view import View, view_of

MOST_LESSONS = 3
LEAST_REGRET = 0.25  # A smaller regret costs about a game in a hundred, and is not worth telling.


class Decision(NamedTuple):
    """A pick or a throw of yours."""

    turn: int
    view: View
    thrown: Card | None  # This is None for a pick.


def distances(tables: Sequence[Table], seat: int, rules: Rules) -> list[int]:
    """How far a seat was from a win at the deal, and after each of its turns."""
    seats = (table.seats[seat] for table in tables if table.picked is None)
    after_turn = {shown.turns: hand for hand, shown in seats}
    return [distance(hand, rules.ace_high) for hand in after_turn.values()]


def worst_decisions(tables: Sequence[Table], rules: Rules) -> list[Decision]:
    """Those with most regret, one to a turn, as a poor pick and its throw are often one mistake."""
    by_turn: dict[int, Decision] = {}
    for regret, decision in sorted(_regrets(tables, rules), key=lambda pair: -pair[0]):
        if regret > LEAST_REGRET and len(by_turn) < MOST_LESSONS:
            by_turn.setdefault(decision.turn, decision)
    return [by_turn[turn] for turn in sorted(by_turn)]


def _regrets(tables: Sequence[Table], rules: Rules) -> Iterator[tuple[float, Decision]]:
    """Each of your decisions, after how much less it was worth than the expert's."""
    for before, after in pairwise(tables):
        if before.turn != YOU or before.needs_new_pack or after.winner is not None:
            continue
        view, thrown = view_of(before, rules), after.discards.peek() if before.picked else None
        if thrown is None:
            regret = -expert.appeal(view) if after.just_taken else expert.appeal(view)
        elif thrown.is_joker or is_win(view.hand, rules.ace_high):
            regret = inf
        else:
            worth = expert.worths(view)
            regret = worth[expert.best(worth, view)].net - worth[thrown].net
        yield regret, Decision(before.seats[YOU].shown.turns + 1, view, thrown)
