"""A deck, written as other programs write a deal."""

import json

from solitaire.board import deal


def in_digits(cards):
    return "".join(f"{card.rank:02}{'CDHS'.index(card.suit) + 1}" for card in cards)


def in_json(cards, indent=None, **changes):
    board = deal(cards)
    piles = [[str(card).lower() for card in pile.cards][::-1] for pile in board.piles]
    for pile in piles:
        pile[-1] = pile[-1].upper()
    stock = [str(card) for card in board.deck][::-1]
    return json.dumps({"tableau piles": piles, "stock": stock, **changes}, indent=indent)
