"""Reading cards as people type them."""

from collections import Counter
from collections.abc import Sequence

from cardkit.cards import DECK, JOKER, RANK_LABELS, SUIT_NAMES, SUIT_SYMBOLS, Card
from cardkit.mistakes import Illegal, Unreadable, quoted

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    **{label.lower(): rank for rank, label in RANK_LABELS.items()},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
    "t": 10,
}
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit.lower(), SUIT_SYMBOLS[suit], name, name.removesuffix("s"))
}
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"  # Phone keyboards put this after a suit symbol.


def split_words(text: str) -> list[str]:
    """The words between spaces or commas."""
    return text.replace(",", " ").split()


def find_rank(word: str) -> int | None:
    """The rank that a word such as `7`, `Q` or `queen` names, if any."""
    return _RANKS.get(word.lower())


def find_card(text: str) -> Card | None:
    """The card that the text names, if any."""
    match split_words(text.lower().replace(_EMOJI_STYLE, "")):
        case ["jk" | "joker"]:
            return JOKER
        case [word]:
            rank, suit = word[:-1], word[-1]
        case [rank, suit] | [rank, "of", suit]:
            pass
        case _:
            return None
    return Card(_RANKS[rank], _SUITS[suit]) if rank in _RANKS and suit in _SUITS else None


def parse_card(text: str) -> Card:
    """One card, in any of its spellings.

    >>> {str(parse_card(text)) for text in ("10D", "td", "10♦", "10 of ♦", "Ten of diamonds")}
    {'10D'}
    """
    card = find_card(text)
    if card is None:
        raise Unreadable(f"{quoted(text)} is not a card; cards look like AS, 10D or QH")
    return card


def parse_cards(text: str) -> list[Card]:
    """Cards separated by spaces or commas.

    >>> parse_cards("as, 2h")
    [Card(rank=1, suit='S'), Card(rank=2, suit='H')]
    """
    return [parse_card(word) for word in split_words(text)]


def check_distinct(cards: Sequence[Card], jokers: int = 0) -> None:
    """Refuse cards that one deck with so many jokers could not supply."""
    for card, count in Counter(cards).items():
        if card.is_joker and count > jokers:
            limit = f"at most {jokers}" if jokers else "none"
            raise Illegal(f"JK is one joker too many; this deck has {limit}")
        if not card.is_joker and count > 1:
            raise Illegal(f"{card} is given {'twice' if count == 2 else f'{count} times'}")


def parse_deck(text: str, jokers: int = 0) -> list[Card]:
    """A whole deck in any order: each card once, and so many jokers."""
    cards = parse_cards(text)
    check_distinct(cards, jokers)
    missing = Counter(DECK + (JOKER,) * jokers) - Counter(cards)
    if missing:
        first, *others = missing.elements()
        raise Illegal(f"{first} is missing" + (f", and {len(others)} more" if others else ""))
    return cards
