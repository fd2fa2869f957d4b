"""Files of deals, as people and spreadsheets save them: a deal to a row, perhaps with an id."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import BinaryIO, NamedTuple

from cardkit import DECK, Card, Mistake, Unreadable
from cardkit.notation import ANY_CARD, find_card, split_cards
from cardkit.play.input_lines import BYTE_ORDER_MARK, LINE_LIMIT, bounded_lines, decoded, tidy
from cardkit.safe_text import printable, quoted
from solitaire.foreign import parse_deal

JSON_LIMIT = 20_000  # Ten times a deal that is indented with a card to a line.

_CELL = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?=[,;|\t]|$)|([^,;|\t]+)')
# Another program's deal, or what was meant for one. No id has so many digits.
_FOREIGN = re.compile(r'(?i)\{.*".*:.*|pysolfc\s*:.*|[0-9]{40,}.*|(?:[0-9]{3} ){13}.*')
_ID_HEADING = re.compile(r"(?i)(.*[ _-]|deal|game)?(id|no|number|name|seed)\.?|deal|game")


class Row(NamedTuple):
    label: str  # Its id, or else its line number.
    cards: list[Card] | None
    fault: str = ""  # Why it is no deal.


def read_deals(stream: BinaryIO) -> Iterator[Row]:
    """Each row that is or should be a deal, as soon as its line has come.

    Blank rows and comments are skipped. So are titles and headers: the rows with no card that
    come before the first deal, and those again where files have been joined.
    """
    headings: set[str] = set()
    header: list[str] = []
    has_begun = False
    # A thread may be left waiting here. In a buffer of our own, it cannot hold up `stream.close`.
    lines = bounded_lines(decoded(getattr(stream, "raw", stream)), JSON_LIMIT)
    for number, text in _records(lines):
        try:
            cells = _cells(text)
            if not any(map(str.isalnum, text)) or "".join(cells).startswith("#"):
                continue
            is_early = not has_begun and not _is_numbered_row(cells, header)
            if (is_early or text in headings) and not any(map(_cards_in, cells)):
                headings.add(text)
                header = cells
                continue
            has_begun = True
            before, deck, after = _parted(cells)
            yield Row(_id(before, after, header) or str(number), _whole_deal(deck))
        except Mistake as mistake:
            yield Row(str(number), None, f"line {number}: {mistake}")


def _records(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, with those of one indented JSON object made one."""
    start, held = 0, ""
    # A mark in mid-line is where a file with no last line end was joined to the next.
    parts = (part for line in lines for part in line.split(BYTE_ORDER_MARK))
    for number, line in enumerate(parts, 1):
        if held and (len(held) > JSON_LIMIT or line[:1] not in ' \t"[]}'):
            yield start, held
            held = ""
        start, held = start if held else number, held + line
        if not held.lstrip().startswith("{") or held.count("{") <= held.count("}"):
            yield start, held
            held = ""
    if held:
        yield start, held


def _cells(text: str) -> list[str]:
    """The cells that are not empty. JSON is one cell, whether or not a spreadsheet quoted it."""
    before, brace, rest = text.partition("{")
    is_json = '"' in rest and ":" in rest
    if len(text) > (limit := JSON_LIMIT if is_json else LINE_LIMIT):
        raise Unreadable(f"a line holds at most {limit:,} characters")
    if is_json:
        end = rest.rfind("}") + 1 or len(rest)
        json = brace + (rest[:end].replace('""', '"') if before.endswith('"') else rest[:end])
        return [*_split(before.removesuffix('"')), json, *_split(rest[end:].removeprefix('"'))]
    return _split(text)


def _split(text: str) -> list[str]:
    cells = (bare or in_quotes.replace('""', '"') for in_quotes, bare in _CELL.findall(text))
    return [cell.strip() for cell in cells if cell.strip()]


def _is_numbered_row(cells: list[str], header: list[str]) -> bool:
    """Under `id,deck`, the row `17,lost` is a deal that went wrong, and no second header."""
    has_ids = len(header) > 1 and _ID_HEADING.fullmatch(header[0]) is not None
    return has_ids and any(map(str.isdecimal, "".join(cells[:1])))


def _cards_in(cell: str) -> int:
    if _FOREIGN.search(cell):
        return len(DECK)
    items = split_cards(cell)
    cards = [item.lower() for item in items if find_card(item)]
    return 0 if set(cards) == {"as"} and len(items) > 2 else len(cards)  # "Deals as of May".


def _parted(cells: list[str]) -> tuple[list[str], str, list[str]]:
    """The cells before a row's deal, the deal, and the cells after it."""
    counts = [_cards_in(cell) for cell in cells]
    if not any(counts):
        raise Unreadable(f"{quoted(' '.join(cells))} is not a deal")
    enough = len(DECK) if max(counts) >= len(DECK) else 1
    places = [place for place, count in enumerate(counts) if count >= enough]
    if enough > 1 and len(places) > 1:
        raise Unreadable("a row holds one deal, not several")
    first, last = places[0], places[-1] + 1
    before, deal = cells[:first], " ".join(cells[first:last])
    # With only spaces between them, an id and its deal share a cell.
    if foreign := _FOREIGN.search(deal):
        name, deal = deal[: foreign.start()], foreign[0]
    else:
        items = split_cards(deal)
        words = list(takewhile(lambda item: not find_card(item), items))
        name, deal = " ".join(words), " ".join(items[len(words) :])
    return before + [name] * bool(name), deal, cells[last:]


def _whole_deal(text: str) -> list[Card]:
    if _FOREIGN.match(text):
        return parse_deal(text)
    for gap in (ANY_CARD, "...", "…"):  # In a file, a gap is a row that was cut short.
        if gap in text:
            raise Unreadable(f"a row names every card, so it cannot hold {gap}")
    return parse_deal(tidy(text))


def _id(before: list[str], after: list[str], header: list[str]) -> str:
    """The cell before the deal. Where there are more columns, the header says which it is."""
    has_columns = len(header) > 1
    name = ""
    if before and (len(before) == 1 or not has_columns or _ID_HEADING.fullmatch(header[0])):
        name = before[0]
    elif after and has_columns and _ID_HEADING.fullmatch(header[-1]):
        name = after[-1]
    return printable(" ".join(name.rstrip(": ").split()))
