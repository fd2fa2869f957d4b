"""No line can crash a game, a mistake changes nothing, and the record rebuilds the game."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game24
import rummy
import solitaire
from cardkit import DECK
from cardkit.play.reply import Error

from sessions import dealt, session_for, written

CARDS = [str(card) for card in DECK]


def new_game24(seed):
    return dealt(game24, seed, rounds=3, any_hand=True)


def new_rummy(seed):
    return dealt(rummy, seed, ace_high=True, jokers=2)


def new_solitaire(seed):
    return dealt(solitaire, seed)


def lines_of(words, whole_lines):
    parts = st.lists(st.sampled_from(words), min_size=1, max_size=7)
    joined = st.builds(str.join, st.sampled_from([" ", ""]), parts)
    return st.lists(st.sampled_from(whole_lines) | joined | st.text(), max_size=60)


ENTRIES = [f"{a}{operator}{b}" for a in "ABE" for operator in "+-/" for b in "CDF"]
CASES = {
    new_game24: lines_of(
        [*"ABCDEFJK0123489+-*/()x=.^", "24", "**"],
        [*ENTRIES, "undo", "restart", "hint", "solve", "impossible"],
    ),
    new_rummy: lines_of([*CARDS, "of", "throw", "jk"], [*CARDS, *["p", "d"] * 9, "hint", "pile"]),
    new_solitaire: lines_of(
        [*CARDS[::5], *"0123478", "discard", "undo", "of", "♦"],
        [*CARDS, *"1233333", "discard", "undo", "redo", "restart", "auto", "back"],
    ),
}


def seen_by_player(game):
    return session_for(game).opening()[-2:], game.view, game.statistics_row(), written(game)


@pytest.mark.parametrize("new", CASES)
@given(seed=st.integers(0, 99), plain=st.booleans(), data=st.data())
def test_any_lines(new, seed, plain, data):
    session = session_for(new(seed), plain=plain)
    for line in data.draw(CASES[new]):
        before = seen_by_player(session.game)
        reply = session.send(line)
        if any(isinstance(part, Error) for part in reply):
            assert (len(reply), reply[0].isprintable()) == (1, True)
            assert seen_by_player(session.game) == before
        lines = "\n".join(part for part in reply if not plain or isinstance(part, Error))
        assert max(map(len, lines.split("\n"))) <= 80, reply  # The terminal wraps plain sentences.
    game = session.game
    rebuilt = type(game).restored(json.loads(json.dumps(game.setup())), written(game))
    assert seen_by_player(rebuilt) == seen_by_player(game)
