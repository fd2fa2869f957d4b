"""Pictures of cards, as text."""

from collections.abc import Iterable, Sequence

from cardkit.cards import SUIT_SYMBOLS, Card

_SUIT_DRAWINGS = {
    "H": (" _   _ ", "( \\_/ )", " \\   / ", "  \\_/  "),
    "D": ("   /\\  ", "  /  \\ ", "  \\  / ", "   \\/  "),
    "C": ("   _   ", " _( )_ ", "(_   _)", "  /_\\  "),
    "S": ("  / \\  ", " /   \\ ", "(_   _)", "  /_\\  "),
    "": ("  * *  ", " * * * ", "  * *  ", "       "),
}


def red(text: str) -> str:
    """Text in a red that a terminal shows well on both light and dark backgrounds."""
    return f"\x1b[91m{text}\x1b[0m"


def picture(card: Card, colour: bool = False) -> str:
    """One large card, in ASCII."""
    ink = red if colour and card.is_red else str
    face = (f"{card!s:<7}", *_SUIT_DRAWINGS[card.suit], f"{card!s:>7}")
    return "\n".join([".---------.", *(f"| {ink(row)} |" for row in face), "'---------'"])


def fan(cards: Sequence[Card]) -> str:
    """Small cards that overlap, as in the hand.

    >>> print(fan([Card(9, "S"), Card(10, "S")]))
    .---.-----.
    |9S |10S  |
    | ♠ |  ♠  |
    '---'-----'
    """
    faces = [(card, 3) for card in cards[:-1]] + [(cards[-1], 5)]
    border = ["-" * width for _, width in faces]
    labels = [str(card).ljust(width) for card, width in faces]
    suits = [SUIT_SYMBOLS.get(card.suit, "*").center(width) for card, width in faces]
    rows = (".", border), ("|", labels), ("|", suits), ("'", border)
    return "\n".join(edge + edge.join(cells) + edge for edge, cells in rows)


def side_by_side(pictures: Iterable[str], gap: int = 2) -> str:
    """Rectangular pictures of one height, in a row."""
    rows = zip(*(picture.split("\n") for picture in pictures), strict=True)
    return "\n".join((" " * gap).join(row).rstrip() for row in rows)
