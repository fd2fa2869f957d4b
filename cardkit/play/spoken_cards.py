"""Cards in words, for a screen reader, which would stumble over `10D`."""

import re

from cardkit.cards import RANK_NAMES, SUIT_NAMES
from cardkit.notation import parse_card

_CARD = r"\b(?:(?:10|[2-9AJQK])(?:[HDCS]\b| of [♥♦♣♠])|JK\b)"
# A code after solitaire's option 1 or 2 is part of a line to type, as in `2 6S 2`, and is kept.
_NOT_AFTER_AN_OPTION = r"(?<![:,] [12] )"


def spelled_out(text: str) -> str:
    """The text with every card in words, and with pauses between them.

    >>> spelled_out("6S 7S JK | K of ♦. Best: 2 6S 2")
    'Six of spades, seven of spades, joker; king of diamonds. Best: 2 6S 2'
    """
    # A list that was broken into rows of codes is joined, to be wrapped only once, as words.
    text = re.sub(rf"({_CARD}|:)\n  (?={_CARD})", r"\1 ", text)
    text = re.sub(f"({_CARD}) (?={_CARD})", r"\1, ", text)
    text = re.sub(rf"({_CARD}) \| ", r"\1; ", text)
    return re.sub(_NOT_AFTER_AN_OPTION + _CARD, _in_words, text)


def _in_words(found: re.Match[str]) -> str:
    card = parse_card(found[0])
    words = "joker" if card.is_joker else f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
    return words if found.start() else words.capitalize()
