"""No line can crash a game, a mistake changes nothing, and the record rebuilds the game."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game24.game
import rummy.rules
import solitaire.rules
from cardkit import DECK, Mistake
from cardkit.play.dialogue import Look, Quit
from cardkit.shuffle import shuffled_deck
from game24.dialogue import Game24Dialogue
from rummy.dialogue import RummyDialogue
from rummy.game import Rummy
from solitaire.dialogue import SolitaireDialogue
from solitaire.game import Solitaire

CARDS = [str(card) for card in DECK]


def new_game24(seed):
    game = game24.game.Game24(seed, game24.game.Rules(rounds=3, any_hand=True))
    game.start_round()
    return Game24Dialogue(game, Look.PICTURES)


def new_rummy(seed):
    game = Rummy(seed, shuffled_deck(seed, 2), rummy.rules.Rules(True, 2), "classic")
    return RummyDialogue(game, Look.PICTURES)


def new_solitaire(seed):
    game = Solitaire(seed, shuffled_deck(seed), solitaire.rules.Rules())
    return SolitaireDialogue(game, Look.PICTURES)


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


def seen_by_player(dialogue):
    return list(dialogue.opening()), dialogue.game.standing(), list(dialogue.game.record)


@pytest.mark.parametrize("new", CASES)
@given(seed=st.integers(0, 99), data=st.data())
def test_any_lines(new, seed, data):
    dialogue = new(seed)
    game = dialogue.game
    for line in data.draw(CASES[new]):
        if game.is_over:
            break
        before = seen_by_player(dialogue)
        try:
            reply = "\n".join(dialogue.answer(line))
        except Quit:
            break
        except Mistake as mistake:
            dialogue.after_mistake()
            reply = f"Error: {mistake}"
            assert reply.isprintable()
            assert seen_by_player(dialogue) == before
        assert max(map(len, reply.split("\n"))) <= 80, reply
    rebuilt = type(game).restore(json.loads(json.dumps(game.setup())), game.record)
    assert seen_by_player(type(dialogue)(rebuilt, Look.PICTURES)) == seen_by_player(dialogue)
