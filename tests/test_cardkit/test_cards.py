import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import (
    DECK,
    JOKER,
    Mistake,
    Unreadable,
    format_cards,
    format_deck,
    parse_card,
    parse_cards,
    parse_deck,
    shuffled,
)
from cardkit.cards import SUIT_NAMES

LIST_STYLES = [
    " ".join,
    ",".join,
    "; ".join,
    str,
    lambda texts: str(tuple(texts)).replace("'", '"'),
]


def spellings(card):
    texts = [str(card), card.name]
    if not card.is_joker:
        texts += [f"{str(card)[:-1]} {SUIT_NAMES[card.suit]}", card.name.replace(" of ", "")]
    return st.tuples(st.just(card), st.sampled_from(texts))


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


@given(st.lists(st.sampled_from([*DECK, JOKER]).flatmap(spellings)), st.sampled_from(LIST_STYLES))
def test_a_list_reads_back_in_any_mix_of_spellings(spelled, write):
    assert parse_cards(write([text for _, text in spelled])) == [card for card, _ in spelled]


@pytest.mark.parametrize(
    ("text", "word"), [("6 of 7S", "6"), ("6S of ♠", "of"), ("AS ♠", "♠"), ("JK of ♠", "of")]
)
def test_half_a_card_is_not_dropped_from_a_list(text, word):
    with pytest.raises(Unreadable, match=f"'{word}' is not a card"):
        parse_cards(text)


@pytest.mark.parametrize(
    ("text", "jokers", "start", "end"),
    [
        ("...", 0, "AH 2H", "QS KS"),
        ("AH ? 2H ...", 0, "AH 3H 2H 4H", "QS KS"),
        ("? ? AH, KS…", 0, "2H 3H AH KS 4H", "JS QS"),
        ("? JK AH...", 2, "2H JK AH 3H", "QS KS JK"),
        ("? " * 51 + "AH", 0, "2H 3H", "KS AH"),
        ("? " * 52 + "AH ...", 1, "2H 3H", "KS JK AH"),
    ],
    ids=range(6),
)
def test_gaps_in_a_deck_are_filled_in_the_order_by_suit(text, jokers, start, end):
    cards = parse_deck(text, jokers)
    assert sorted(cards) == sorted(DECK + (JOKER,) * jokers)
    assert format_cards(cards).startswith(start)
    assert format_cards(cards).endswith(end)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AH ? 2H", "4H is missing, and 48 more"),
        ("AH ... 2H", "comes last"),
        ("AH AH ...", "AH is given twice"),
        ("JK ...", "one joker too many"),
        ("? " * 53 + "...", "52 cards, not 53"),
    ],
    ids=range(5),
)
def test_gaps_do_not_excuse_a_wrong_deck(text, cause):
    with pytest.raises(Mistake, match=cause):
        parse_deck(text)


@given(st.integers(min_value=0))
def test_a_shuffle_keeps_every_card(seed):
    assert sorted(shuffled(DECK, seed)) == sorted(DECK)


def test_a_seed_keeps_its_deal():
    assert format_cards(shuffled(DECK, 42)).startswith("6S 6H 3C QH 5C JD AS 7D 2D QC 7C 9H 9S")
