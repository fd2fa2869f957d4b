"""Cards, linked structures, a seeded shuffle and two sorts. docs/library.md has examples."""

from cardkit.cards import DECK, JOKER, Card, format_cards, format_deck, print_deck
from cardkit.linked import LinkedQueue, LinkedStack
from cardkit.mistakes import Illegal, Mistake, Unreadable
from cardkit.notation import parse_card, parse_cards, parse_deck
from cardkit.shuffle import shuffled
from cardkit.sorting import bubble_sort, merge_sort

__version__ = "3.0.0"
__all__ = ["DECK", "JOKER", "Card", "Illegal", "Mistake", "Unreadable"]
__all__ += ["format_cards", "format_deck", "parse_card", "parse_cards", "parse_deck", "print_deck"]
__all__ += ["LinkedQueue", "LinkedStack", "bubble_sort", "merge_sort", "shuffled"]
