"""Reading cards as people type them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardkit.cards import DECK, JOKER, RANK_LABELS, RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, Card
from cardkit.mistakes import Illegal, Unreadable
from cardkit.safe_text import quoted

_RANKS = {label.lower(): rank for rank, label in RANK_LABELS.items()} | {"t": 10}
_RANKS |= {word: rank for rank, word in RANK_NAMES.items()}
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit.lower(), SUIT_SYMBOLS[suit], name, name.removesuffix("s"))
}
_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"  # Phone keyboards put this after a suit symbol.
# Programs and spreadsheets put these marks round a list and its items: ["AS", "2H"], {AS; 2H}.
_LIST_MARKS = str.maketrans(dict.fromkeys("[](){};\"'“”‘’", " "))  # noqa: RUF001
ANY_CARD, THE_REST = "?", "..."


def split_words(text: str) -> list[str]:
    """The words between spaces or commas."""
    return text.replace(",", " ").split()


def split_cards(text: str) -> list[str]:
    """The items of a list of cards. A card that is spelled in several words is one item."""
    return join_cards(split_words(text.translate(_LIST_MARKS)))


def join_cards(words: Iterable[str]) -> list[str]:
    """The words, with any that together spell one card, as `6 of ♠` does, joined into one item."""
    items: list[str] = []
    for word in words:
        items.append(word)
        if word.lower().removesuffix(_EMOJI_STYLE) in _SUITS:
            for size in (2, 3):
                if find_card(card := " ".join(items[-size:])):
                    items[-size:] = [card]
                    break
    return items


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
    """One card, in any of its spellings: `10D`, `td`, `10♦`, `10 of ♦` or `Ten of diamonds`."""
    if (card := find_card(text)) is None:
        raise Unreadable(f"{quoted(text)} is not a card such as AS, 10D or QH")
    return card


def parse_cards(text: str) -> list[Card]:
    """Cards in any spelling, separated by spaces or commas."""
    return [parse_card(item) for item in split_cards(text)]


def check_distinct(cards: Sequence[Card], jokers: int = 0) -> None:
    """Refuse cards that one deck with so many jokers could not supply."""
    for card, count in Counter(cards).items():
        if card.is_joker and count > jokers:
            limit = f"at most {jokers}" if jokers else "none"
            raise Illegal(f"JK is one joker too many; this deck has {limit}")
        if not card.is_joker and count > 1:
            raise Illegal(f"{card} is given {'twice' if count == 2 else f'{count} times'}")


def split_places(text: str) -> list[str]:
    """The items of a list of cards that may have gaps, each `?` and `...` being one item."""
    text = text.replace("\N{HORIZONTAL ELLIPSIS}", THE_REST)
    return split_cards(text.replace(THE_REST, f" {THE_REST} ").replace(ANY_CARD, f" {ANY_CARD} "))


def parse_places(text: str, jokers: int = 0) -> list[Card | None]:
    """A whole deck, with None for each `?` and for all the rest that a closing `...` stands for."""
    items, whole = split_places(text), DECK + (JOKER,) * jokers
    is_open = items[-1:] == [THE_REST]
    items = items[:-1] if is_open else items
    if THE_REST in items:
        raise Unreadable(f"{THE_REST} stands for all the rest, so it comes last")
    places = [None if item == ANY_CARD else parse_card(item) for item in items]
    check_distinct([card for card in places if card], jokers)
    if len(places) > len(whole):
        raise Illegal(f"this deck has {len(whole)} cards, not {len(places)}")
    if len(places) < len(whole) and not is_open:
        first, *others = _spare_cards(places, jokers)[places.count(None) :]
        raise Illegal(f"{first} is missing" + (f", and {len(others)} more" if others else ""))
    return places + [None] * (len(whole) - len(places))


def parse_deck(text: str, jokers: int = 0) -> list[Card]:
    """A whole deck in any order: each card once, and so many jokers.

    A `?` is any card, and a closing `...` is all the rest. They take the cards that are not
    named, in the order by suit.

    >>> parse_deck("KS ? AH ...")[:5]
    [KS, 2H, AH, 3H, 4H]
    """
    places = parse_places(text, jokers)
    spare = iter(_spare_cards(places, jokers))
    return [card or next(spare) for card in places]


def _spare_cards(places: list[Card | None], jokers: int) -> list[Card]:
    return list((Counter(DECK + (JOKER,) * jokers) - Counter(filter(None, places))).elements())


def as_text(cards: str | Iterable[object]) -> str:
    """Cards as they would be typed, where a program has them in a list."""
    if isinstance(cards, str):
        return cards
    if not isinstance(cards, Iterable):
        raise Unreadable(f"cards are given as text or as a list, not as {quoted(str(cards))}")
    return " ".join(map(str, cards))
