"""The deals of other programs."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire
from cardkit import DECK, Mistake, format_cards, parse_cards, shuffled
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.foreign import parse_deal

from deal_forms import in_digits, in_json
from sessions import dealt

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
        ("pysolfc:0", "numbered from 1"),
        ("pysolfc:ms2147483648", "only up to 2147483647"),
        ("Talon: AS\nKD", "needs 7 piles under it, not 1"),
        ("pysol:12", "such as pysolfc:32001"),
        ("pysolfc:-1", "such as pysolfc:32001"),
        ("pysolfc:" + "9" * 5000, "such as pysolfc:32001"),
        ("x" * 50, "is not a card"),
    ],
    ids=range(24),
)
def test_a_form_that_is_nearly_right_is_told_what_is_wrong(text, cause):
    with pytest.raises(Mistake, match=cause) as caught:
        parse_deal(text)
    assert len(f"Error: line 10000: {caught.value}") <= 80


PYSOL_24 = """\
Talon: TC TS AD 4D QS 3H 3S JH TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
5C
<7H> 9H
<2D> <9S> AC
<5D> <QH> <5S> 8C
<QC> <2C> <JS> <3C> 7D
<5H> <7S> <KD> <9C> <JC> 6S
<4C> <AH> <2S> <6C> <6H> <TH> KH
"""


@pytest.mark.parametrize("text", ["pysolfc:ms24", "PySolFC: #MS24", PYSOL_24, PYSOL_24.lower()])
def test_pysol_game_24_in_each_of_its_forms(text):
    assert parse_deal(text) == parse_deal("pysolfc:24")


@pytest.mark.parametrize(
    ("number", "first_row"),
    [(32001, "6C 5S QS 8S 3S JH KC"), (2**31 - 1, "3C 6D 4C 5H 7C 2H 9S")],
)
def test_large_ms_numbers_are_dealt_as_the_pysol_cards_package_deals_them(number, first_row):
    assert format_cards(parse_deal(f"pysolfc:ms{number}")[:7]) == first_row


def test_a_deal_in_json_may_be_all_in_one_case():
    text = in_json(FIRST).upper().replace("TABLEAU PILES", "tableau piles")
    assert parse_deal(text.replace("STOCK", "stock")) == FIRST
    assert parse_deal(in_json(FIRST).lower()) == FIRST


@pytest.mark.parametrize("key", ["foundation", "foundations"])
@pytest.mark.parametrize("nested", [False, True])
def test_a_game_in_play_in_json_is_the_same_position(key, nested):
    game = dealt(solitaire, 42)
    for line in ("AC", "6S 7D", "2 KH 1", "flip 2", "2C", "AH"):
        game.play(line)
    board = game.board
    piles = [
        [str(card).lower() if at < pile.face_down else str(card) for at, card in cards]
        for pile in board.piles
        for cards in [enumerate(reversed(pile.cards))]
    ]
    sorted_cards = [list(map(str, reversed(cards))) for cards in board.sort_piles.values()]
    text = json.dumps(
        {
            "tableau piles": piles,
            "stock": list(map(str, reversed(board.deck))),
            "waste": list(map(str, reversed(board.discard))),
            key: sorted_cards if nested else [card for pile in sorted_cards for card in pile],
        }
    )
    assert dealt(solitaire, board=text).board == board._replace(unseen=frozenset())
    with pytest.raises(Mistake, match="has 2C, but not all the lower clubs"):
        solitaire.new_game(board=text.replace('"AC", ', ""))


def test_pysols_board_is_a_position_with_every_card_known():
    expected = deal(parse_deal("pysolfc:24"))._replace(unseen=frozenset())
    assert dealt(solitaire, board=PYSOL_24.replace("\n", "\r\n\r\n")).board == expected
