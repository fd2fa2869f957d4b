import io
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import DECK, Mistake, format_cards, parse_cards, shuffled
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.deals import Row, read_deals
from solitaire.foreign import parse_deal

FIRST, SECOND = shuffled_deck(1), shuffled_deck(2)


def in_digits(cards):
    return "".join(f"{card.rank:02}{'CDHS'.index(card.suit) + 1}" for card in cards)


def in_json(cards, indent=None, **changes):
    board = deal(cards)
    piles = [[str(card).lower() for card in pile.cards][::-1] for pile in board.piles]
    for pile in piles:
        pile[-1] = pile[-1].upper()
    stock = [str(card) for card in board.deck][::-1]
    return json.dumps({"tableau piles": piles, "stock": stock, **changes}, indent=indent)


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
    assert str(board.stock()[-1]) == "6H"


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


def rows_of(template, write=format_cards, encoding="utf-8"):
    text = template.replace("@1", write(FIRST)).replace("@2", write(SECOND))
    return list(read_deals(io.BytesIO(text.encode(encoding))))


WRITERS = {
    "spaces": format_cards,
    "commas": lambda cards: ",".join(map(str, cards)),
    "quoted cells": lambda cards: ";".join(f'"{card}"'.lower() for card in cards),
    "one quoted cell": lambda cards: '"' + ",".join(map(str, cards)) + '"',
    "words": lambda cards: ", ".join(card.name for card in cards),
    "a list": lambda cards: json.dumps(list(map(str, cards))),
    "digits": in_digits,
    "JSON": in_json,
    "quoted JSON": lambda cards: '"' + in_json(cards).replace('"', '""') + '"',
}


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(
    ("template", "labels"),
    [
        ("@1\r\n\r\n# note\r@2", "1|4"),
        ('Deals as of May\n\nid,deck\n17,@1\n,,;\n"# a note, on AS",,\nb-2,@2\n', "17|b-2"),
        ('"Deal 1, hard";@1;;\n"a\x1b[2J\t""b""";@2;;\n', 'Deal 1, hard|a?[2J "b"'),
        ("7 @1\nDeal 8: @2\n", "7|Deal 8"),
        ("deck\tverdict\n@1\twinnable\n@2\tunknown\n", "2|3"),
        ("deck,id\n@1,x\n@2,y\n", "x|y"),
        ("draw,passes,deck\n3,1,@1\n3,1,@2\n", "2|3"),
        ("deal_id,draw,deck\nx,3,@1\ny,3,@2\n", "x|y"),
        ("\ufeffid,deck\nx,@1\n\ufeffid,deck\ny,@2\n", "x|y"),
        ("\ufeff@1\ufeff@2", "1|2"),
    ],
    ids=range(10),
)
def test_a_file_gives_its_deals_however_it_is_laid_out(template, labels, writer):
    first, second = labels.split("|")
    assert rows_of(template, WRITERS[writer]) == [Row(first, FIRST), Row(second, SECOND)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_with_marks_may_be_joined(encoding):
    rows = rows_of("\ufeff@1\r\n\ufeff@2\r\n", WRITERS["words"], encoding)
    assert rows == [Row("1", FIRST), Row("2", SECOND)]


def test_an_id_may_look_like_a_card_if_the_deck_has_a_cell_of_its_own():
    assert rows_of("2D,@1\n3\tpysolfc:5") == [Row("2D", FIRST), Row("3", parse_deal("pysolfc:5"))]


def test_indented_json_is_one_deal_however_long():
    rows = rows_of("@1\n@2\n", lambda cards: in_json(cards, indent=8))
    assert [row.cards for row in rows] == [FIRST, SECOND]
    assert rows[0].label == "1"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (format_cards(DECK[1:]), "AH is missing"),
        ("9," + format_cards(DECK[:-1]), "KS is missing"),
        ("KS," + WRITERS["commas"](DECK), "KS is given twice"),
        (format_cards(DECK).replace("5H", "5X"), "'5x' is not a card"),
        ("AS", "AH is missing"),
        ("AS 2H ...", "a row names every card"),
        ("@1,@2", "a row holds one deal"),
        (in_digits(DECK)[1:], "a deal has 156 digits"),
        (in_json(DECK)[:-30], "the JSON is cut short"),
        ("pysolfc:x", "'pysolfc:x' is not a game"),
        ("x" * 50_000, "a line holds at most 1,000"),
        ("AS \x1b", "that line has a control character"),
    ],
    ids=range(12),
)
def test_a_row_with_cards_but_no_deal_is_a_fault_and_the_rest_are_read(row, cause):
    faulty, good = rows_of(f"# note\n{row}\n@2\n")
    assert (faulty.cards, good) == (None, Row("3", SECOND))
    assert faulty.fault.startswith(f"line 2: {cause}")


def test_among_the_deals_a_row_with_no_card_is_no_heading():
    assert rows_of("a,@1\nb,\n")[1] == Row("2", None, "line 2: 'b' is not a deal")
    assert rows_of("id,deck\n7,lost\n")[0] == Row("2", None, "line 2: '7 lost' is not a deal")


def test_a_file_with_no_deal_has_no_rows():
    assert rows_of("") == rows_of("id,deck\n,\n") == []


@pytest.mark.parametrize("write", [format_cards, lambda cards: in_json(cards, indent=1)])
def test_a_pipe_is_answered_before_it_has_more(write):
    reading, writing = os.pipe()
    with open(reading, "rb") as source, open(writing, "wb", buffering=0) as sink:
        rows = read_deals(source)
        for cards in (FIRST, SECOND):
            sink.write(f"{write(cards)}\n".encode())
            assert next(rows).cards == cards
