"""The deals of other programs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import DECK, Mistake, format_cards, parse_cards, shuffled
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.foreign import parse_deal

from deal_forms import in_digits, in_json

FIRST = shuffled_deck(1)


@given(st.permutations(DECK), st.sampled_from([format_cards, in_digits, in_json]))
def test_each_form_reads_back(cards, write):
    assert parse_deal(f" {write(cards)}\n") == list(cards)


def test_empty_foundations_and_other_keys_are_still_a_deal():
    assert parse_deal(in_json(FIRST, foundation=[[], [], [], []], waste=[], seed=7)) == FIRST


def test_a_pysol_number_from_32000_up():
    assert parse_deal("PySolFC: 32001")[:10] == parse_cards("2C 6S 5S 8H JD AC 4C QC 7H 4S")


def test_a_small_pysol_number_is_dealt_from_the_freecell_game_of_that_number():
    """Microsoft's game 1 is dealt JD 2D 9H JC 5D 7H 7C 5H, and ends 6H."""
    board = deal(parse_deal("pysolfc:1"))
    bottoms = [list(pile.cards)[-1] for pile in board.piles]
    assert bottoms[:0:-1] == parse_cards("JD 2D 9H JC 5D 7H")
    assert [list(pile.cards)[-2] for pile in board.piles[:4:-1]] == parse_cards("7C 5H")
    assert str(board.talon()[-1]) == "6H"


def test_32000_is_the_first_number_of_the_newer_shuffle():
    assert str(parse_deal("pysolfc:32000")[-1]) == str(
        shuffled([card for suit in "CSHD" for card in DECK if card.suit == suit], 32000)[0]
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (in_digits(DECK)[1:], "not 155; was a first 0 dropped"),
        (in_digits(DECK) + "011", "not 159"),
        (in_digits(DECK)[:-3] + "144", "card 52 is 144"),
        ("010" + in_digits(DECK)[3:], "card 1 is 010"),
        (in_digits([*DECK[1:], DECK[1]]), "2H is given twice"),
        (in_json([*DECK[1:], DECK[1]]), "2H is given twice"),
        (in_json(DECK)[:-9], "cut short"),
        (in_json(DECK).replace("stock", "deck"), 'a list named "stock"'),
        (in_json(DECK).replace('["AH"], ', ""), "7 piles, not 6"),
        (in_json(DECK).replace('"2h", ', ""), "pile 2 of a deal holds 2, not 1"),
        (in_json(DECK).replace('"2h"', "null"), "pile 2 is not a list of cards"),
        (in_json(DECK).replace('"2h"', '"2x"'), "'2x' is not a card"),
        (in_json(DECK).replace('"2h"', '"JK"'), "joker"),
        (in_json(DECK, stock=["AS"]), "holds 24, not 1"),
        (in_json(DECK, waste=["AS"]), '"waste" holds cards'),
        (in_json(DECK, foundation=[[], ["AS"]]), '"foundation" holds cards'),
        ('{"a":' * 100_000, "JSON"),
        ("pysol:12", "such as pysolfc:32001"),
        ("pysolfc:-1", "such as pysolfc:32001"),
        ("pysolfc:" + "9" * 5000, "such as pysolfc:32001"),
        ("x" * 50, "is not a card"),
    ],
    ids=range(21),
)
def test_a_form_that_is_nearly_right_is_told_what_is_wrong(text, cause):
    with pytest.raises(Mistake, match=cause) as caught:
        parse_deal(text)
    assert len(f"Error: line 10000: {caught.value}") <= 80
