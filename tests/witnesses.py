"""Witnesses: boards that can be won, and are judged lost if the named condition is broken."""

from cardkit import parse_cards, parse_deck
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solver.encoding import BITS

from klondike import board_of

# Each has its seed, deck or board; its draw and passes; and the talon cards that are free, which
# are those up to a rank, or else all but those named.
WITNESSES = {
    "a relaxed game with limited passes reaches every card that the real one can": (
        "KS 2C 9D 9C KH 7D JD 9H QH 5H 4H 6C 6S 7H TD 5D JH 9S TH 4C 2H 2D QS 5C AS 6H "
        "3C 2S 7S 4D JS QC AD AH 4S AC JC 5S 3H 8C 8H 6D QD 3D TC KC KD TS 7C 8D 3S 8S",
        (3, 3),
        4,
    ),
    "a card must come back down": (
        "4H TS 6D TH KC QS 9H 2C 5S 2H 9C 2S 2D AS 5C 8D 9D 3S AD TD JD 3H 7H 8C JS 9S "
        "TC AH 5D 5H QH KS 8H 7D JH 7C 6S KD 7S KH 4D 6H 6C AC 3D 4C QC JC 8S QD 4S 3C",
        (3, None),
        0,
    ),
    "a safe card must stay in the deck": (
        "6C 7D QD 2D QH 5D 6H TC TS QC JD 6D 7S 4H AH 8H 4C TD KH 3D 9S 2C 3H AD KD 7C "
        "9D 9C 3S 8C 4S KC 3C 5C KS 9H 6S 5H AS AC 2H JH JC 8D 7H 2S QS 4D TH JS 5S 8S",
        (3, None),
        0,
    ),
    "a card can take the place of its lent twin": (4, (3, None), "QD 9D JS"),
    "a card that could replace its twin may come down beside it": (564, (1, None), "9D 8S"),
    "a key needs 64 bits": (220, (1, 1), 0),
    "a visit with fewer passes left does not stand for one with more": (1000019, (1, 2), 0),
    "a visit with more passes has not tried this pass's cards": (1000839, (3, 3), 0),
    "a second visit tries the piles again": (1003161, (3, None), 0),
    "a safe card is not forced from the talon": (1000003, (3, 3), 0),
    "a safe card's own colour is sorted to within three": (1003194, (1, None), 0),
    "a safe card's other colour is sorted to within two": (1000001, (1, None), 0),
    "only a safe card stays up": (1000075, (3, 2), 0),
    "a whole pile moves when none is empty": (1000003, (1, None), 0),
    "a safe card may be flipped past at draw 3": (1000047, (3, None), 0),
    "an unsafe card may be flipped past": (1001816, (1, 1), 0),
    "a talon card may follow one that it could have preceded": (1000004, (3, 3), 0),
    "no step is dropped after a freed card": (1000001, (3, None), 13),
    "no step is dropped after a card from an open talon": (1000015, (1, None), 0),
    "a card cannot wait in the talon if passes are limited": (1000010, (1, 1), 0),
    "freeing keeps what was in reach": (1000004, (1, 1), 10),
    "freeing adds what the card would bring into reach": (1000055, (1, 1), 7),
    "a freed card may count in the flips": (1000148, (3, 3), 10),
    "a freed card need not count in the flips": (1000001, (3, None), 4),
    "a card fits on a spare one": (1000001, (3, None), 10),
    "a spare twin lets a laid card go up": (1000211, (1, 2), 13),
    "a card may come down to let its twin go up": (1003939, (1, None), 0),
    "cards before a safe one are tried": (1000001, (1, 2), 0),
    "a safe card is forced only from an open talon": (1000001, (1, 2), 0),
    "a king may come down from its sort pile": (
        board_of(
            "9S QH KC JH KH / QS", "10S / 10H", "JC / QC", "JS", discard="KS", up="9H KD 10C 8S"
        ),
        (3, 1),
        0,
    ),
    "two cards may come down in a row": (
        board_of(
            "9S JH 7H QH KH 8H / 10C",
            "KC",
            "10H / KS",
            "QC",
            "JC",
            deck="QS 9H 10S JS",
            up="6H KD 9C 8S",
        ),
        (3, 1),
        0,
    ),
    "a sorted card may come down onto one that waited in an open talon": (
        board_of(
            "QD KH KS JS 10H 10D / KC",
            "KD 10S 9D QS / QC",
            deck="9S",
            discard="QH JD JH",
            up="9H 8D JC 8S",
        ),
        (1, None),
        0,
    ),
    "an anchor may go up and straight down": (
        board_of("KC QH 9H QC / QS", "JH 10S KH JS / JC", "10C KS / 10H", up="8H KD 9C 9S"),
        (3, 1),
        0,
    ),
    "a card fits on a chain of spare ones": (
        board_of(
            "QC 10D 10H / 8C",
            "9H 7C QD JD / 6C 5H",
            "10C 9D 6H / JH",
            "KD",
            "8H",
            deck="KC JC",
            discard="KH 9C QH 7H",
            up="4H 8D 5C KS",
        ),
        (3, 3),
        13,
    ),
    "a spare twin lets an anchor go up": (
        board_of(
            "KC QC 6C JC / JS 10H",
            "9S 9H / 8C",
            "KS / 7C",
            "10C / JH",
            discard="QH QS KH 9C 10S 8S",
            up="8H KD 5C 7S",
        ),
        (3, None),
        13,
    ),
}


def witness(name):
    """Its board, its rules and its free cards."""
    board, rules, freed = WITNESSES[name]
    if isinstance(board, int | str):
        board = deal(shuffled_deck(board) if isinstance(board, int) else parse_deck(board))
    if isinstance(freed, int):
        free = [card for card in board.talon() if card.rank <= freed]
    else:
        free = set(board.talon()) - set(parse_cards(freed))
    return board, Rules(*rules), sum(BITS[card] for card in free)
