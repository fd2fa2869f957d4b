"""Files of deals, as people and spreadsheets save them: a deal to a row, perhaps with an id."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import BinaryIO, NamedTuple

from cardkit import DECK, Card, Mistake, Unreadable
from cardkit.notation import find_card, split_cards
from cardkit.play.input_lines import BYTE_ORDER_MARK, bounded_lines, decoded, tidy
from cardkit.safe_text import quoted
from solitaire.foreign import parse_deal

ROW_LIMIT, MOST_LINES = 20_000, 500  # These are several times what an indented JSON deal takes.
# This finds the start of a deal in JSON, as a PySolFC number, or in Klondike-Solver's digits.
_FOREIGN = re.compile(r'(?i)(\{\s*"+[^"]+"+\s*:|pysolfc\s*:|[0-9]{40}|([0-9]{3} ){13}).*')
# Cards that run together, or digits that a spreadsheet has rounded, are a spoilt deal.
_SPOILT = re.compile(r"(?i)([0-9tjqka][cdhs♣♦♥♠]\W?1?){5}|[0-9]e\+[0-9]|\w{100}")
_OPEN_QUOTE = re.compile(r'(([^"]|"[^"]*")*[,;|\t])? *"([^"]|"")*')  # A last cell is unclosed.
_COMMENT = re.compile(r"#(?!([0-9]+|N/A|\S+[!?])$)")  # #41, #N/A and #REF! are ids.
_ID_HEADING = re.compile(r"(?i)(.*[ _-]|deal|game|#)?(id|no|nr|number|name|seed|#)\.?|game|deal")
_HEADING = re.compile(_ID_HEADING.pattern + "|deck|cards")


class Row(NamedTuple):
    label: str  # This is the row's id, or else its line number.
    cards: list[Card] | None = None
    fault: str = ""  # This names a row that should be a deal, and says why it is none.
    skipped: str = ""  # This names a title, a row of headings or a comment.


def read_deals(stream: BinaryIO) -> Iterator[Row]:
    """Yield each row that is not blank, as soon as its last line has come."""
    separators, headings, titles, has_begun = "\t;,|", list[str](), set[str](), False
    # A thread may be left waiting here. In a buffer of our own, it cannot hold up `stream.close`.
    lines = bounded_lines(decoded(getattr(stream, "raw", stream)), ROW_LIMIT)
    for first, last, text in _records(lines):
        if re.fullmatch(r'[\s,;|"]*', text):
            continue
        place = f"line {first}" if first == last else f"lines {first} to {last}"
        row = Row(str(first), skipped=f"Skipped {place}: {quoted(text.strip())}")
        try:
            separator, cells = _split(text, separators)
            counts = [_count_cards(cell) for cell in cells]
            is_words = not any(counts) and not _SPOILT.search(text)
            is_comment = _COMMENT.match(_split_id(cells[0])[0]) and sum(counts[1:]) < len(DECK)
            is_ruled_line = not any(map(str.isalnum, text))
            if is_title := is_words and not is_comment and (not has_begun or text in titles):
                titles.add(text)  # A title comes again where files have been joined.
            if is_words and _count_headings(cells) >= (1 if is_title else 2):
                separators, headings, has_begun = separator, cells, True
            elif not (is_title or is_comment or is_ruled_line):
                has_begun = True
                label, cards = _parse_row(cells, counts, headings)
                row = Row(label or str(first), cards)
                separators = separator if len(cells) > 1 else separators
        except Mistake as mistake:
            row = Row(str(first), fault=f"{place}: {mistake}")
        yield row


def _records(lines: Iterable[str]) -> Iterator[tuple[int, int, str]]:
    """Join the lines of a quoted cell or a JSON deal. Yield the first and last line numbers too."""
    first, last, held = 1, 1, ""
    # A mark in mid-line is where a file with no last line end was joined to the next.
    parts = (part for line in lines for part in line.split(BYTE_ORDER_MARK))
    for last, line in enumerate(parts, 1):
        # A quotation mark or a brace that is never closed must not swallow the deals after it.
        may_begin = held and line.count('"') % 2 == 0 and not line.startswith((" ", "\t"))
        is_new_row = may_begin and (line.startswith("{") or _count_cards(line) >= len(DECK))
        if held and (is_new_row or last - first >= MOST_LINES or len(held) > ROW_LIMIT):
            yield first, last - 1, held
            held = ""
        first, held = (first, f"{held} {line}") if held else (last, line)
        is_in_json = held.lstrip().startswith("{") and held.count("{") > held.count("}")
        if not is_in_json and not _OPEN_QUOTE.fullmatch(held):
            yield first, last, held
            held = ""
    yield first, last, held


def _split(text: str, separators: str) -> tuple[str, list[str]]:
    """Cut a row at the separator that leaves least text with its cards, or finds most headings."""
    if len(text) > ROW_LIMIT:
        raise Unreadable(f"a row holds at most {ROW_LIMIT:,} characters")
    # JSON that no spreadsheet has quoted is kept from `csv`, which would cut it at its commas.
    if json := "".join(re.findall(r'\{\s*"[^"]+"\s*:(?:.*\}|.*)', text)):
        text = text.replace(json, BYTE_ORDER_MARK)
    if _OPEN_QUOTE.fullmatch(text):
        raise Unreadable("a quotation mark is not closed")
    choices = []
    for separator in [mark for mark in separators if mark in text] or separators[0]:
        [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
        cells = [cell.replace(BYTE_ORDER_MARK, json).strip() for cell in cells]
        size = sum(map(str.isalnum, "".join(filter(_count_cards, cells))))
        choices.append((size, -_count_headings(cells), -len(cells), separator, cells))
    return min(choices)[-2:]


def _count_cards(cell: str) -> int:
    if _FOREIGN.search(cell):
        return len(DECK)
    cards = list(filter(find_card, items := split_cards(cell.lower())))
    return 0 if set(cards) == {"as"} and len(items) > 2 else len(cards)  # "As of May" has no ace.


def _count_headings(cells: list[str]) -> int:
    names = list(filter(None, cells))
    return len(list(filter(_HEADING.fullmatch, names))) if len(names) > 1 else 0


def _split_id(cell: str) -> tuple[str, str]:
    """Part an id from its deal, as they share a cell if only spaces come between them."""
    if foreign := _FOREIGN.search(cell):
        return cell[: foreign.start()].strip().rstrip(":"), foreign[0]
    items = split_cards(cell)
    words = list(takewhile(lambda item: not find_card(item), items))
    return " ".join(words).rstrip(":"), " ".join(items[len(words) :])


def _parse_row(cells: list[str], counts: list[int], headings: list[str]) -> tuple[str, list[Card]]:
    """Return a row's id and deal. With no headings, the id is the first cell."""
    places = [place for place, count in enumerate(counts) if count]
    whole = [place for place in places if counts[place] >= len(DECK)]
    if not places or len(whole) > 1:
        raise Unreadable(f"{quoted(' '.join(cells).strip())} is not {'one' if whole else 'a'} deal")
    if len(places) > len(DECK) and places[0] == 0 and _ID_HEADING.fullmatch("".join(headings[:1])):
        del places[0]  # The id only looks like a card.
    start, end = min(whole or places), max(whole or places) + 1  # A deal may run over many cells.
    # A spreadsheet's pysolfc:32,001 has been cut at its comma, and must not be read as game 32.
    is_cut = re.search(r"(?i)pysolfc\D*[0-9]{1,3},[0-9]{3}\b", ",".join(cells[start : end + 1]))
    if is_cut and len(cells) > sum(map(bool, headings)):
        raise Unreadable("write the number of a PySolFC game with no comma")
    name, deal = _split_id(" ".join(cells[start:end]))
    if not _FOREIGN.match(deal):
        deal = tidy(deal)
        if gap := re.search(r"\?|\.\.\.|…", deal):
            raise Unreadable(f"a row names every card, so it cannot hold {gap[0]}")
    if not any(headings[len(DECK) :]):  # One heading stands for all the cells of the deal.
        cells = [*cells[:start], name, *cells[end:]]
    row = dict(zip(map(str.lower, headings or ["id"]), cells, strict=False))
    ids = (cell for heading, cell in row.items() if cell and _ID_HEADING.fullmatch(heading))
    return row.get("id", next(ids, "")), parse_deal(deal)
