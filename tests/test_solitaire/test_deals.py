"""Files of deals."""

import io
import json
import os

import pytest

from cardkit import DECK, format_cards
from cardkit.shuffle import shuffled_deck
from solitaire.deals import Row, read_deals
from solitaire.foreign import parse_deal

from deal_forms import in_digits, in_json

FIRST, SECOND = shuffled_deck(1), shuffled_deck(2)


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
