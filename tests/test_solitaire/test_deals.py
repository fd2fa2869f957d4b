"""Files of deals."""

import io
import json
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import DECK, format_cards
from cardkit.shuffle import shuffled_deck
from solitaire.deals import Row, read_deals
from solitaire.foreign import parse_deal

from deal_forms import in_digits, in_json
from harness import run

FIRST, SECOND = shuffled_deck(1), shuffled_deck(2)


def all_rows_of(template, write=format_cards, encoding="utf-8"):
    text = template.replace("@1", write(FIRST)).replace("@2", write(SECOND))
    return list(read_deals(io.BytesIO(text.encode(encoding))))


def rows_of(*file):
    return [row for row in all_rows_of(*file) if not row.skipped]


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
        ('"Deal 1, hard";@1;;\n"a ""b""";@2;;\n', 'Deal 1, hard|a "b"'),
        ("deck\tverdict\n@1\twinnable\n@2\tunknown\n", "2|3"),
        ("deck,id\n@1,x\n@2,y\n", "x|y"),
        ("draw,passes,deck\n3,1,@1\n3,1,@2\n", "2|3"),
        ("deal_id,draw,deck\nx,3,@1\ny,3,@2\n", "x|y"),
        ("\ufeffid,deck\nx,@1\n\ufeffid,deck\ny,@2\n", "x|y"),
        ("\ufeff@1\ufeff@2", "1|2"),
        ("id,deck\n#41,@1\n#N/A,@2\n", "#41|#N/A"),
        ("#ann,@1\n# @1\n#@1\n# from pysolfc:5\n#7,@2\n", "#ann|#7"),
        ("verdict,deck,id\nwon,@1,x\nlost,@2,y\n", "x|y"),
        ("verdict,deck\nwon,@1\nlost,@2\n", "2|3"),
        ("Name;Draw;ID;Deck\nann;3;x;@1\nbob;3;;@2\n", "x|3"),
        ("id,note,deck\n,hard,@1\ny,,@2\n", "2|y"),
        ("deal,name,,\n@1,x,,\n@2,y,,\n", "x|y"),
        ("id,deck\n2D,@1\n3C,@2\n", "2D|3C"),
        ("a/b;c,@1\nc;d,@2\n", "a/b;c|c;d"),
        ("a,b;@1\nc,d;@2\n", "a,b|c,d"),
        ('id,note,deck\nx,"two\n\nlines",@1\n"y\nz",,@2\n', "x|y z"),
        ('5" disk,@1\n6" disk,@2\n', '5" disk|6" disk'),
        ("sep=;\nDeals, May;;\n;;\nNr;Karten\nx;@1\ny;@2\n", "x|y"),
        ("| id | deck |\n|---|---|\n| x | @1 |\n| y | @2 |\n", "x|y"),
        ("May\nid,deck\nx,@1\nMay\nverdict,deck,id\nwon,@2,y\n", "x|y"),
        (",deck\n0,@1\n1,@2\n", "0|1"),
    ],
    ids=range(25),
)
def test_a_file_gives_its_deals_however_it_is_laid_out(template, labels, writer):
    first, second = labels.split("|")
    assert rows_of(template, WRITERS[writer]) == [Row(first, FIRST), Row(second, SECOND)]


@pytest.mark.parametrize("writer", [name for name in WRITERS if name != "quoted JSON"])
def test_a_space_is_enough_after_an_id(writer):
    rows = rows_of("#7 @1\nDeal 8: @2\n", WRITERS[writer])
    assert rows == [Row("#7", FIRST), Row("Deal 8", SECOND)]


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
        ("@1,@2", "is not one deal"),
        (in_digits(DECK)[1:], "a deal has 156 digits"),
        (in_json(DECK)[:-30], "the JSON is cut short"),
        ("pysolfc:x", "'pysolfc:x' is not a game"),
        ("x" * 50_000, "a row holds at most 20,000"),
        ("AS \x1b", "that line has a control character"),
        ("".join(map(str, DECK)), "is not a deal"),
        ("-".join(map(str, DECK)), "is not a deal"),
        ("ann,1.14042E+155", "is not a deal"),
        ("pysolfc:32,001", "with no comma"),
        ("7,pysolfc:32,001,easy", "with no comma"),
        ('7,"pysolfc:32,001"', "with no comma"),
        (in_json(DECK, waste=["AS"]), "game in play"),
        ('ann,@1,"a note', "a quotation mark is not closed"),
        ('"Deals', "a quotation mark is not closed"),
    ],
    ids=range(21),
)
def test_a_row_with_cards_but_no_deal_is_a_fault_and_the_rest_are_read(row, cause):
    faulty, good = rows_of(f"# note\n{row}\n@2\n")
    assert (faulty.cards, good) == (None, Row("3", SECOND))
    assert faulty.fault.startswith("line 2: ")
    assert cause in faulty.fault


def test_among_the_deals_a_row_with_no_card_is_no_heading():
    assert rows_of("a,@1\nb,\n")[1] == Row("2", None, "line 2: 'b' is not a deal")
    assert rows_of("id,deck\n7,lost\n")[0] == Row("2", None, "line 2: '7 lost' is not a deal")


def test_a_file_with_no_deal_has_no_rows():
    assert all_rows_of("") == all_rows_of("\n,;\n") == rows_of("id,deck\n,\n") == []


@pytest.mark.parametrize("write", [format_cards, lambda cards: in_json(cards, indent=1)])
def test_a_pipe_is_answered_before_it_has_more(write):
    reading, writing = os.pipe()
    with open(reading, "rb") as source, open(writing, "wb", buffering=0) as sink:
        rows = read_deals(source)
        for cards in (FIRST, SECOND):
            sink.write(f"{write(cards)}\n".encode())
            assert next(rows).cards == cards


def test_under_headings_every_row_should_be_a_deal():
    rows = rows_of("id,deck\nann,1.14042E+155\nbob,\n#41,\nname,no deck\ncy,@1\n")
    assert [row.fault[:7] for row in rows] == ["line 2:", "line 3:", "line 4:", "line 5:", ""]
    assert rows[-1] == Row("cy", FIRST)


def test_a_column_for_each_card():
    headings = ",".join(f"card {number}" for number in range(1, 53))
    rows = rows_of(f"draw,{headings},id\n3,@1,x\n", WRITERS["commas"])
    assert rows == [Row("x", FIRST)]


def test_a_number_after_a_pysol_game_may_have_a_column_of_its_own():
    assert rows_of("deck,id\npysolfc:5,101\n") == [Row("101", parse_deal("pysolfc:5"))]


def test_an_open_quotation_mark_names_every_line_that_it_takes():
    faulty, good = rows_of('id,deck\n"ann,\nbob,\n"cy","@1"\n')
    assert faulty.fault == "lines 2 to 3: a quotation mark is not closed"
    assert good == Row("cy", FIRST)


PIECES = ["@1", "x", "7", "id", "deck", "#", '"', ",", ";", "|", " ", "{", "}", "AS", "\n", "\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_line_with_a_word_in_it_goes_unmentioned(template):
    """But for the later lines of a record, which a quotation mark or a brace can begin."""
    named = set()
    for row in all_rows_of(f"{template}\n"):
        if row.cards:
            continue
        first, last = re.search(r"lines? (\d+)(?: to (\d+))?", row.fault or row.skipped).groups()
        named.update(range(int(first), int(last or first) + 1))
    deals = sum(bool(row.cards) for row in all_rows_of(f"{template}\n"))
    lines = enumerate(template.split("\n"), 1)
    others = [line for number, line in lines if number not in named and re.search(r"\w", line)]
    assert sum("@1" in line for line in others) == deals
    assert len(others) == deals or '"' in template or "{" in template


def test_a_survey_names_what_it_skips_and_prints_no_formula_or_control_character():
    ids = ["=1+1", "+1", " @a", "-a", "-1+1", "-1.5", '"""=1"""', "a\x1b[2J\tb", "a|b", "c;d"]
    rows = "".join(f"{label},{format_cards(FIRST)}\n" for label in ids)
    done = run("solitaire survey - --passes 1", f"May\x07\nid,deck\n{rows}# the end\n")
    labels = [line.split("\t")[0] for line in done.stdout.splitlines()]
    safe = ["'=1+1", "'+1", "'@a", "'-a", "'-1+1", "-1.5", '\'"=1"', "a?[2J b", "a|b", "c;d"]
    assert labels == safe
    assert re.findall("Skipped.*", done.stderr) == [
        r"Skipped line 1: 'May\x07'",
        "Skipped line 2: 'id,deck'",
        "Skipped line 13: '# the end'",
    ]
    assert "of 10 deals" in done.stderr
    assert done.returncode == 0


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_survey_names_each_fault_and_solves_the_rest(jobs):
    won, lost = (format_cards(shuffled_deck(seed)) for seed in (42, 46))
    lost = ";".join(f'"{card}"' for card in lost.lower().split())
    decks = f"\ufeff{won}\r\n\r\n# note\r\n{won[3:]}\r\n{'x' * 50_000}\r\nmine;{lost}"
    done = run(f"solitaire survey - --jobs {jobs}", decks)
    assert re.fullmatch(r"1\twinnable\t[\d.]+\nmine\tunwinnable\t[\d.]+\n", done.stdout)
    assert "line 4: 6S is missing\nError: line 5: a row holds at most" in done.stderr
    assert "Winnable: 50.0% (9.5 to 90.5) of 2 deals" in done.stderr
    assert done.returncode == 2


@pytest.mark.parametrize("text", ["", "id,deck\n# none yet\n"])
def test_a_survey_of_no_deal_is_an_error(text):
    done = run("solitaire survey -", text)
    assert done.stderr.endswith("Error: the file holds no deal\n")
    assert (done.returncode, done.stdout) == (2, "")


def test_the_first_deal_settles_the_separator():
    assert rows_of("a|b,@1\nc;d,@2\n") == [Row("a|b", FIRST), Row("c;d", SECOND)]
    assert rows_of("x,@1\na,b;@2\n")[1] == Row("a", SECOND)
