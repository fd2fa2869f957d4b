"""Positions and whole hands of rummy, on the rules alone."""

from itertools import islice
from random import Random
from types import SimpleNamespace

from cardkit import parse_cards, shuffled
from cardkit.shuffle import shuffled_deck
from rummy.rules import Rules, Shown, after_pick, after_restock, after_throw, deal
from rummy.view import View, view_of

MOST_STEPS = 400  # Picks, throws and new packs. A hand that is longer counts as a draw.


def beginner(seed):
    rng = Random(seed)
    return SimpleNamespace(
        takes_discard=lambda view: rng.random() < 0.3, throw=lambda view: rng.choice(view.hand)
    )


def tables_from(table, players, rules):
    """This table and every later one, with a player in each seat."""
    yield table
    while table.winner is None:
        player, view = players[table.turn], view_of(table, rules)
        if table.needs_new_pack:
            table = after_restock(table, shuffled(view.discards[1:], view.other.turns))
        elif table.picked is None:
            table = after_pick(table, player.takes_discard(view))
        else:
            table = after_throw(table, player.throw(view), rules)
        yield table


def played(seed, players, rules, first=0, steps=MOST_STEPS):
    """The tables of a seed's hand."""
    table = deal(shuffled_deck(seed, rules.jokers), rules)._replace(turn=first)
    return list(islice(tables_from(table, players, rules), steps))


def result(last_table, seat):
    return 0.5 if last_table.winner is None else float(last_table.winner == seat)


def seen(hand, discards="", held="", passed="", thrown="", rules=None):
    """The view in mid-game of one who holds this hand, and has seen the other do these things."""
    hand, discards, held, passed, thrown = (
        tuple(parse_cards(cards)) for cards in (hand, discards, held, passed, thrown)
    )
    other = Shown(held, frozenset(passed), frozenset(thrown), turns=5, takes=len(held))
    return View(rules or Rules(), hand, discards, 24, other, None)
