import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import (
    DECK,
    JOKER,
    Unreadable,
    format_cards,
    format_deck,
    parse_card,
    parse_deck,
    shuffled,
)


def test_every_card_reads_back_from_each_way_of_writing_it():
    for card in (*DECK, JOKER):
        assert parse_card(str(card)) == parse_card(str(card).lower()) == card
        assert parse_card(card.name) == card


@pytest.mark.parametrize("text", ["", "1H", "11H", "10", "H", "AX", "10 of", "\u0663H", "AS AS"])
def test_what_is_not_a_card(text):
    with pytest.raises(Unreadable):
        parse_card(text)


@given(st.permutations(DECK))
def test_a_deck_reads_back(cards):
    assert parse_deck(format_deck(cards)) == parse_deck(format_cards(cards)) == list(cards)


@given(st.integers(min_value=0))
def test_a_shuffle_keeps_every_card(seed):
    assert sorted(shuffled(DECK, seed)) == sorted(DECK)


def test_a_seed_keeps_its_deal():
    assert format_cards(shuffled(DECK, 42)).startswith("6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S")
