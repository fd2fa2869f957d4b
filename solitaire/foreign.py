"""Klondike deals and positions as other programs write them."""

import re
from typing import Any

from cardkit import Card, Illegal, Unreadable, parse_card, parse_cards, parse_deck, shuffled
from cardkit.cards import DECK, RANKS, SUIT_NAMES
from cardkit.notation import check_distinct
from cardkit.safe_text import quoted
from solitaire.board import PILES, TALON

# A position in parts. Under each heading of our own form, in lower case and without spaces, are
# the place where that part was found, for messages, and its cards as our own form writes them.
Entries = dict[str, tuple[str, str]]

DIGITS = 3 * len(DECK)
DIGIT_SUITS = dict(zip("1234", "CDHS", strict=True))
PYSOL_FIRST_MODERN = 32_000  # Smaller numbers are shuffled as Microsoft's FreeCell does it.
MICROSOFT_LAST = 2**31 - 1  # PySolFC shuffles later `ms` numbers in another way.


def parse_deal(text: str) -> list[Card]:
    """A deal in any form that `--deck` takes, as cards in the order of dealing."""
    bare = "".join(text.split())
    if bare.lower().startswith("pysol"):
        return _from_pysol_number(text.strip())
    if bare.isascii() and bare.isdecimal():
        return _from_digits(bare)
    if entries := foreign_entries(text):
        return _from_entries(entries)
    return parse_deck(text)


def foreign_entries(text: str) -> Entries:
    """The parts of a position in JSON or as PySol's board. Any other text has none."""
    if text.lstrip().lower().startswith("talon"):
        return _pysol_entries(text)
    return _json_entries(text) if re.search(r'\{\s*"[^"]*"\s*:', text) else {}


def _from_entries(entries: Entries) -> list[Card]:
    """The deal of a position in which no move has been made."""
    for heading in ("sortpile", "discard"):
        place, text = entries.get(heading, ("", ""))
        if text:
            raise Illegal(f"{place} holds cards: give a game in play with --board")
    sizes = {f"pile{size}": size for size in range(1, PILES + 1)} | {"deck": TALON}
    lists = []
    for heading, size in sizes.items():
        place, text = entries[heading]
        lists.append(parse_cards(re.sub("[<>]", " ", text)))
        check_distinct(lists[-1])
        if len(lists[-1]) != size:
            raise Illegal(f"{place} of a deal holds {size}, not {len(lists[-1])}")
        if heading != "deck" and text.count("<") != size - 1:
            raise Illegal(f"{place} is of a game in play; give that with --board")
    cards = _in_dealing_order(lists[:PILES], lists[PILES])
    check_distinct(cards)
    return cards


def _from_digits(digits: str) -> list[Card]:
    """Klondike-Solver's form has two digits for each rank, and one for its suit."""
    if len(digits) != DIGITS:
        advice = "; was a first 0 dropped?" if len(digits) == DIGITS - 1 else ""
        raise Unreadable(f"a deal has {DIGITS} digits, not {len(digits)}{advice}")
    cards = []
    for place, (rank, suit) in enumerate(re.findall("(..)(.)", digits), 1):
        if int(rank) not in RANKS or suit not in DIGIT_SUITS:
            raise Unreadable(f"card {place} is {rank}{suit}; ranks are 01 to 13, and suits 1 to 4")
        cards.append(Card(int(rank), DIGIT_SUITS[suit]))
    check_distinct(cards)
    return cards


def _json_entries(text: str) -> Entries:
    """Solvitaire's and lonelybot's form has each list from its bottom, the stock's too."""
    import json

    try:
        game = json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise Unreadable(f"the JSON is cut short or broken at character {error.pos + 1}") from None
    except RecursionError:
        raise Unreadable("the JSON is nested too deeply") from None
    for key in ("tableau piles", "stock"):
        if not isinstance(game, dict) or not isinstance(game.get(key), list):
            raise Unreadable(f'the JSON needs a list named "{key}"')
    if len(game["tableau piles"]) != PILES:
        raise Illegal(f'"tableau piles" needs {PILES} piles, not {len(game["tableau piles"])}')
    piles = [_listed(pile, f"pile {n}") for n, pile in enumerate(game["tableau piles"], 1)]
    key = "foundations" if "foundations" in game else "foundation"
    entries = {
        "deck": ('"stock"', " ".join(_listed(game["stock"], '"stock"')[::-1])),
        "discard": ('"waste"', " ".join(_listed(game.get("waste") or [], '"waste"'))),
        "sortpile": (f'"{key}"', _sorted_tops(game.get(key) or [], f'"{key}"')),
    }
    # A suit in lower case is face down. A deal may be written all in one case, and then the usual
    # cards are face down.
    cases = {item[-1].islower() for pile in piles for item in pile}
    is_unmarked_deal = len(cases) == 1 and list(map(len, piles)) == list(range(1, PILES + 1))
    for number, pile in enumerate(piles, 1):
        written = []
        for place, item in enumerate(pile, 1):
            is_face_down = place < number if is_unmarked_deal else item[-1].islower()
            written.append(f"<{item}>" if is_face_down else item)
        entries[f"pile{number}"] = f"pile {number}", " ".join(written)
    return entries


def _listed(items: object, name: str) -> list[str]:
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise Unreadable(f'{name} is not a list of cards such as "KC"')
    for item in items:
        parse_card(item)
    return items


def _sorted_tops(items: Any, name: str) -> str:
    """The top card of each suit. Every sorted card is named, in one list or in one for each."""
    if isinstance(items, list) and all(isinstance(item, list) for item in items):
        items = [card for pile in items for card in pile]
    cards = sorted(map(parse_card, _listed(items, name)))
    check_distinct(cards)
    tops = {card.suit: card for card in cards}
    for suit, card in tops.items():
        if sum(each.suit == suit for each in cards) != card.rank:
            raise Illegal(f"{name} has {card}, but not all the lower {SUIT_NAMES[suit]}")
    return " ".join(map(str, tops.values()))


def _pysol_entries(text: str) -> Entries:
    """PySol's board has the deck after `Talon:`, and then a line for each pile."""
    numbered = enumerate(text.splitlines(), 1)
    lines = [(f"line {number}", line) for number, line in numbered if line.strip(" \t,")]
    if len(lines) != 1 + PILES:
        raise Illegal(f"Talon: needs {PILES} piles under it, not {len(lines) - 1}; `:` is empty")
    headings = ["deck", *(f"pile{number}" for number in range(1, PILES + 1))]
    parts = ((place, re.sub(r"(?i)^\s*(talon)?\s*:?", "", line)) for place, line in lines)
    return dict(zip(headings, parts, strict=True))


def _from_pysol_number(text: str) -> list[Card]:
    """PySolFC deals from the right: the face-down cards by rows, and then the face-up ones."""
    found = re.fullmatch(r"(?i)pysolfc\s*:\s*#?(ms)?([0-9]{1,20})", text)
    if found is None:
        raise Unreadable(f"{quoted(text)} is not a game such as pysolfc:32001")
    is_microsoft, number = bool(found[1]), int(found[2])
    if number == 0:
        raise Illegal("PySolFC's games are numbered from 1")
    if is_microsoft and number > MICROSOFT_LAST:
        raise Illegal(f"an ms number can be read only up to {MICROSOFT_LAST}")
    if is_microsoft or number < PYSOL_FIRST_MODERN:
        undealt = _microsoft_shuffle(number)
    else:
        undealt = shuffled((Card(rank, suit) for suit in "CSHD" for rank in RANKS), number)
    piles: list[list[Card]] = [[] for _ in range(PILES)]
    for first in (*range(1, PILES), 0):
        for pile in reversed(piles[first:]):
            pile.append(undealt.pop())
    return _in_dealing_order(piles, undealt[::-1])


def _microsoft_shuffle(number: int) -> list[Card]:
    cards, state = [Card(rank, suit) for rank in RANKS for suit in "CDHS"], number
    for i in range(len(cards) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31  # This is rand() in Microsoft's C library.
        j = (state >> 16) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def _in_dealing_order(piles: list[list[Card]], deck: list[Card]) -> list[Card]:
    return [pile[row] for row in range(PILES) for pile in piles[row:]] + deck
