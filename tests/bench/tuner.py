"""Fits the constants of rummy's expert, and prints them for rummy/players/tuning.py.

Whole games say little about a constant, as luck decides most of them. So wherever the expert's
choice is close, both choices are played out on the same deal. A round then finds, by least
squares, the constants whose leads best foretell which of the two did better.
"""

from functools import partial
from itertools import count, islice, pairwise
from types import SimpleNamespace
from typing import NamedTuple

import numpy
import timing  # noqa: F401  (It puts tests/ on the path.)

from rummy.players import classic, expert, steady
from rummy.players.tuning import TUNED, Tuning
from rummy.rules import Rules, after_pick, after_throw
from rummy.view import view_of

from rummy_games import MOST_STEPS, played, result, tables_from

FIRST_SEED = 100_000_000  # This is far from the deals that anything is measured on.
SPARRING = ((steady, Rules()), (classic, Rules(jokers=2)), (steady, Rules(ace_high=True, jokers=1)))
ROUNDS, DEALS = 4, 10_000
CLOSE = 0.25  # Both choices are played out if the better one leads by less than this.
WINS_A_LEAD = 0.05  # A lead of 1 was measured to be worth this share of a game.
CAUTION = 2  # This is the strength of the ridge penalty, which keeps noise from moving a constant.
# Each constant is tried a fifth larger; the two that are raised to a power, by less.
NUDGES = numpy.array(TUNED._replace(held_growth=0.15, left_after_take=0.3)) / 5


class Trial(NamedTuple):
    """A close decision, played both ways."""

    lead: float  # The formula rates the choice made this much above the other.
    slopes: list[float]  # A nudge of each constant adds this much to the lead.
    gain: float  # The choice made won this many games more than the other.


def run(tuning=TUNED, rounds=ROUNDS, deals=DEALS):
    seeds = count(FIRST_SEED)
    for _ in range(rounds):
        trials = [trial for seed in islice(seeds, deals) for trial in trials_of(seed, tuning)]
        tuning = fitted(tuning, trials)
        figures = ", ".join(f"{name}={value:.3g}" for name, value in tuning._asdict().items())
        print(f"after {len(trials)} close decisions: {figures}", flush=True)
    return tuning


def trials_of(seed, tuning):
    other, rules = SPARRING[seed % len(SPARRING)]
    tuned = SimpleNamespace(
        takes_discard=partial(expert.takes_discard, tuning=tuning),
        throw=partial(expert.throw, tuning=tuning),
    )
    tables = played(seed, (tuned, other), rules, first=seed % 2)
    for table, after in pairwise(tables):
        if table.turn != 0 or table.needs_new_pack or after.winner is not None:
            continue
        lead_by, other_way = runner_up(table, after, rules, tuning)
        if (lead := lead_by(tuning)) < CLOSE:
            *_, end = islice(tables_from(other_way, (tuned, other), rules), MOST_STEPS)
            slopes = [lead_by(each) - lead for each in nudged(tuning)]
            yield Trial(lead, slopes, result(tables[-1], 0) - result(end, 0))


def runner_up(table, after, rules, tuning):
    """The choice's lead over the next best under any constants, and the next best's table."""
    view = view_of(table, rules)
    if not table.picked:
        sign = 1 if after.just_taken else -1
        other_way = after_pick(table, not after.just_taken)
        return lambda each: sign * expert.appeal(view, each), other_way
    chosen, others = after.discards.peek(), expert.worths(view, tuning)
    del others[chosen]
    second = expert.best(others, view)

    def lead_by(each):
        worth = expert.worths(view, each)
        return worth[chosen].net - worth[second].net

    return lead_by, after_throw(table, second, rules)


def nudged(tuning):
    for name, value, nudge in zip(Tuning._fields, tuning, NUDGES, strict=True):
        yield tuning._replace(**{name: value + nudge})


def fitted(tuning, trials):
    leads, slopes, gains = map(numpy.array, zip(*trials, strict=True))
    # To scale every lead alike changes no choice, so that much of each slope is left out.
    slopes -= numpy.outer(leads, leads @ slopes) / (leads @ leads)
    wanted = gains / WINS_A_LEAD
    prior = CAUTION * wanted.var() * numpy.eye(len(tuning))
    steps = numpy.linalg.solve(slopes.T @ slopes + prior, slopes.T @ wanted)
    return Tuning(*(numpy.array(tuning) + steps * NUDGES).tolist())
