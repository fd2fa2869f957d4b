"""A Klondike deal as this program or another writes it, as cards in the order of `deal`."""

import re

from cardkit import Card, Illegal, Unreadable, parse_card, parse_deck, shuffled
from cardkit.cards import DECK, RANKS
from cardkit.notation import check_distinct
from cardkit.safe_text import quoted
from solitaire.board import PILES

DIGITS = 3 * len(DECK)
DIGIT_SUITS = dict(zip("1234", "CDHS", strict=True))
STOCK = 24
PYSOL_DIGITS = 20  # The longest game number that PySolFC deals.
PYSOL_FIRST_MODERN = 32_000  # Smaller numbers are shuffled as Microsoft's FreeCell does it.


def parse_deal(text: str) -> list[Card]:
    """A deal as 52 cards, as 156 digits, as Solvitaire's JSON, or as `pysolfc:N`.

    >>> [str(card) for card in parse_deal("pysolfc:32001")[:4]]
    ['2C', '6S', '5S', '8H']
    """
    bare = "".join(text.split())
    if bare.lower().startswith("pysol"):
        return _from_pysol(text.strip())
    if "{" in bare and ":" in bare:
        return _from_json(text)
    if bare.isascii() and bare.isdecimal():
        return _from_digits(bare)
    return parse_deck(text)


def _from_digits(digits: str) -> list[Card]:
    """Klondike-Solver's form: two digits for each rank, and one for its suit."""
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


def _from_json(text: str) -> list[Card]:
    """Solvitaire's form: each pile from its bottom, and a stock that is drawn from its end."""
    import json

    try:
        deal = json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise Unreadable(f"the JSON is cut short or broken at character {error.pos + 1}") from None
    except RecursionError:
        raise Unreadable("the JSON is nested too deeply") from None
    for key in ("tableau piles", "stock"):
        if not isinstance(deal, dict) or not isinstance(deal.get(key), list):
            raise Unreadable(f'a deal in JSON needs a list named "{key}"')
    for key in ("foundation", "waste"):
        held = deal.get(key)
        if any(held) if isinstance(held, list) else held:
            raise Illegal(f'"{key}" holds cards: that is a game in play, not a deal')
    lists = deal["tableau piles"]
    if len(lists) != PILES:
        raise Illegal(f'"tableau piles" needs {PILES} piles, not {len(lists)}')
    piles = [_listed(pile, size, f"pile {size}") for size, pile in enumerate(lists, 1)]
    cards = _in_dealing_order(piles, _listed(deal["stock"], STOCK, '"stock"')[::-1])
    check_distinct(cards)
    return cards


def _listed(items: object, size: int, name: str) -> list[Card]:
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise Unreadable(f'{name} is not a list of cards such as "KC"')
    if len(items) != size:
        raise Illegal(f"{name} of a deal holds {size}, not {len(items)}")
    return [parse_card(item) for item in items]


def _from_pysol(text: str) -> list[Card]:
    """PySolFC deals from the right: the face-down cards by rows, and then the face-up ones."""
    number = re.fullmatch(rf"pysolfc\s*:\s*#?([0-9]{{1,{PYSOL_DIGITS}}})", text, re.IGNORECASE)
    if number is None:
        raise Unreadable(f"{quoted(text)} is not a game such as pysolfc:32001")
    undealt = _pysol_shuffle(int(number[1]))
    piles: list[list[Card]] = [[] for _ in range(PILES)]
    for first in (*range(1, PILES), 0):
        for pile in reversed(piles[first:]):
            pile.append(undealt.pop())
    return _in_dealing_order(piles, undealt[::-1])


def _pysol_shuffle(number: int) -> list[Card]:
    if number >= PYSOL_FIRST_MODERN:
        return shuffled((Card(rank, suit) for suit in "CSHD" for rank in RANKS), number)
    cards, state = [Card(rank, suit) for rank in RANKS for suit in "CDHS"], number
    for i in range(len(cards) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31  # The rand() of Microsoft's C library.
        j = (state >> 16) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def _in_dealing_order(piles: list[list[Card]], deck: list[Card]) -> list[Card]:
    return [pile[row] for row in range(PILES) for pile in piles[row:]] + deck
