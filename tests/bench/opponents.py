"""Rummy's computer players: how long a turn takes, and how often each wins."""

from itertools import pairwise
from time import process_time

from timing import report

from cardkit.play.text import share_with_interval
from rummy.players import classic, expert, steady
from rummy.rules import Rules
from rummy.view import view_of

from rummy_games import played, result

FIRST_SEED = 700_001  # Nothing was tuned on these.
TIMED_DEALS = 300
MATCHES = (
    (steady, classic, Rules()),
    (expert, classic, Rules()),
    (expert, steady, Rules()),
    (expert, classic, Rules(jokers=2)),
)
MATCH_DEALS = 1500


def turns():
    for rules in (Rules(), Rules(ace_high=True, jokers=2)):
        for player in (classic, steady, expert):
            seeds = range(FIRST_SEED, FIRST_SEED + TIMED_DEALS)
            games = (played(seed, (player, player), rules) for seed in seeds)
            seconds = [each for tables in games for each in turn_seconds(player, tables, rules)]
            report(f"a turn of {name(player)}, {rules}", seconds)


def turn_seconds(player, tables, rules):
    """The CPU time of a pick and a throw, at each turn of a game."""
    for before, picked in pairwise(tables):
        if picked.picked:
            start = process_time()
            player.takes_discard(view_of(before, rules))
            player.throw(view_of(picked, rules))
            yield process_time() - start


def wins():
    for *players, rules in MATCHES:
        results = [
            result(played(seed, players, rules, first)[-1], seat=0)
            for seed in range(FIRST_SEED, FIRST_SEED + MATCH_DEALS)
            for first in (0, 1)
        ]
        share = share_with_interval(sum(results) / len(results), len(results))
        print(f"{' against '.join(map(name, players))}, {rules}: {share} of {len(results)}")


def name(player):
    return player.__name__.rpartition(".")[2]


def run():
    turns()
    wins()
