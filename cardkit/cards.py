"""Playing cards, and how they are written."""

from collections.abc import Iterable
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
SUITS = ("H", "D", "C", "S")

RANK_LABELS = dict(zip(RANKS, ["A", *map(str, range(2, 11)), "J", "Q", "K"], strict=True))
_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _NAMES.split(), strict=True))
SUIT_SYMBOLS = {"H": "♥", "D": "♦", "C": "♣", "S": "♠"}
SUIT_NAMES = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit letter. It is written as in `10D`."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return "JK" if self.is_joker else f"{RANK_LABELS.get(self.rank, self.rank)}{self.suit}"

    def __repr__(self) -> str:
        return str(self)

    @property
    def name(self) -> str:
        """The card as it stands in a sentence: `10 of ♦`."""
        if self.is_joker:
            return "joker"
        return f"{RANK_LABELS[self.rank]} of {SUIT_SYMBOLS[self.suit]}"

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def is_joker(self) -> bool:
        return self.rank == 0


JOKER = Card(0, "")
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def format_cards(cards: Iterable[Card]) -> str:
    """Cards on one line."""
    return " ".join(map(str, cards))


def format_deck(cards: Iterable[Card]) -> str:
    """Cards between commas, thirteen to a line."""
    labels = list(map(str, cards))
    return ",\n".join(",".join(labels[i : i + 13]) for i in range(0, len(labels), 13))


def print_deck(cards: Iterable[Card]) -> None:
    """Print cards as `format_deck` writes them."""
    print(format_deck(cards))
