"""A hunt for wrong verdicts. Random deals seldom show one; decks near a witness do."""

from cardkit import format_cards, parse_cards, parse_deck
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solver.encoding import BITS, encode
from solitaire.solver.portfolio import solve
from solitaire.solver.search import Search

# Deals that can be won, and are judged lost if the named condition is broken. Each has its seed or
# deck, its draw and passes, and the free stock cards: those up to a rank, or all but those named.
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
    "a safe card is not forced from the stock": (1000003, (3, 3), 0),
    "a safe card's own colour is sorted to within three": (1003194, (1, None), 0),
    "a safe card's other colour is sorted to within two": (1000001, (1, None), 0),
    "only a safe card stays up": (1000075, (3, 2), 0),
    "a whole pile moves when none is empty": (1000003, (1, None), 0),
    "a safe card may be flipped past at draw 3": (1000047, (3, None), 0),
    "an unsafe card may be flipped past": (1001816, (1, 1), 0),
    "a stock card may follow one that it could have preceded": (1000004, (3, 3), 0),
    "no step is dropped after a freed card": (1000001, (3, None), 13),
    "no step is dropped after a card from an open stock": (1000015, (1, None), 0),
    "a card cannot wait in the stock if passes are limited": (1000010, (1, 1), 0),
    "freeing keeps what was in reach": (1000004, (1, 1), 10),
    "freeing adds what the card would bring into reach": (1000055, (1, 1), 7),
    "a freed card may count in the flips": (1000148, (3, 3), 10),
    "a freed card need not count in the flips": (1000001, (3, None), 4),
    "a card fits on a spare one": (1000001, (3, None), 10),
    "a spare twin lets a laid card go up": (1000211, (1, 2), 13),
    "a card may come down to let its twin go up": (1003939, (1, None), 0),
    "cards before a safe one are tried": (1000001, (1, 2), 0),
    "a safe card is forced only from an open stock": (1000001, (1, 2), 0),
}
LONGEST_WALK = 30  # Swaps from a witness, after which little of it is left.


def witness(name):
    """Its cards, rules and free cards."""
    deck, rules, which = WITNESSES[name]
    return shuffled_deck(deck) if isinstance(deck, int) else parse_deck(deck), Rules(*rules), which


def free_cards(board, which):
    if isinstance(which, int):
        return sum(BITS[card] for card in board.talon() if card.rank <= which)
    return sum(BITS[card] for card in set(board.talon()) - set(parse_cards(which)))


def walk(name, rng, positions):
    """Swap cards while the deal can still be won. Yields each such deck, and its false losses."""
    cards, rules, which = witness(name)
    for _ in range(LONGEST_WALK):
        swapped, (one, other) = list(cards), rng.sample(range(52), 2)
        swapped[one], swapped[other] = cards[other], cards[one]
        board = deal(swapped)
        bitboard, stock = encode(board, rules), free_cards(board, 13)
        if not (
            Search(bitboard, shortcuts=False).run(positions) or Search(bitboard).run(positions)
        ):
            continue
        cards = swapped
        games = {0, free_cards(board, which), free_cards(board, rng.randint(1, 13)), stock}
        games |= {stock & rng.getrandbits(52), stock & (rng.getrandbits(52) | rng.getrandbits(52))}
        lost = [free for free in games if Search(bitboard, free).run(positions) is False]
        if solve(board, rules, positions).is_winnable is False:
            lost.append("those that the solver chose")
        yield f"{rules}: {format_cards(cards)}", lost
