"""--plain is for the ear."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire

from harness import run
from sessions import dealt, reply_to, session_for

CODE = r"\b(?:10|[2-9AJQK])[HDCS]\b|[♥♦♣♠|]"


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.sampled_from([1, 3]), st.randoms())
def test_a_solitaire_move_is_told_in_three_short_lines(seed, draw, rng):
    session = session_for(game := dealt(solitaire, seed, draw=draw), plain=True, notes=True)
    for _ in range(60):
        lines = session.send(str(rng.choice([*game.legal_moves(), "undo", "redo 2", "auto all"])))
        if game.result:
            break
        assert 1 <= len(lines) <= 3
        assert not [line for line in lines if len(line) > 80 or re.search(CODE, line)]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("AC", "Ace of clubs goes up. Score 10.\nPile 7 shows seven of spades."),
        ("6S 7D", "Six of spades goes on seven of diamonds in pile 2.\nPile 1 is empty."),
        (
            "6S 7D; undo",
            "1 move undone.\nPile 1 shows six of spades.\nPile 2 shows seven of diamonds.",
        ),
        (
            "3",
            "The discard is nine of diamonds.\nUnder it: ten of spades, five of hearts.\n"
            "21 cards in the deck, on pass 1 of 3.",
        ),
        ("3; 3; 1 AC; 1 2C", "Two of clubs goes up. Score 20.\nThe discard is ace of hearts."),
        ("1 5S", "Error: five of spades cannot go up: the spades need ace of spades next"),
    ],
)
def test_what_a_solitaire_move_changed(lines, told):
    assert reply_to(session_for(dealt(solitaire, 42), plain=True), lines) == told


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("solitaire", "3\nlook\npile\nhint\nok\n"),
        ("rummy", "d\nlook\nKS\nhint\nok\nsort suit\npile\n"),
    ],
)
def test_only_a_line_to_type_has_codes(command, keys):
    lines = run(f"{command} --seed 42 --plain --notes", keys).stdout.split("\n")
    assert [
        line for line in lines if re.search(CODE, line) and not line.startswith(("Hint", "Throw"))
    ] == []
    assert max(map(len, lines)) <= 80


def test_rummy_names_made_sets_and_tells_only_what_changed():
    output = run("rummy --seed 42 --plain", "discard\nKS\nlook\n").stdout
    assert re.search(
        "discard\nYou pick the three of diamonds.\n"
        "Made sets: two of diamonds, three of diamonds, four of diamonds\n"
        "Throw: KS\nThe computer picks .*\nThe pack has 3. cards.\n.*: look\nYour hand:\n"
        "Made set: two of diamonds, three of diamonds, four of diamonds.\nNear set: ",
        output,
    )
