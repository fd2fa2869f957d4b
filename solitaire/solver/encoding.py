"""The encoding of a board and its rules as a bitboard."""

from cardkit import DECK, Card
from cardkit.cards import SUITS
from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solver.bitboard import Bitboard

Step = tuple[int, bool]  # A step is a card's bit, and whether the card goes up.

BITS = {
    card: 1 << 4 * (card.rank - 1) + (SUITS.index(card.suit) ^ (0 if card.rank % 2 else 2))
    for card in DECK
}
CARDS: dict[int, Card] = {bit: card for card, bit in BITS.items()}


def encode(board: Board, rules: Rules) -> Bitboard:
    """The game from this board on."""
    # The search has its own copy of the rules, so a new field of `Rules` must fail here, loudly.
    draw, most_passes, _scoring = rules
    dealt, laid = [], 0
    for pile in board.piles:
        if bits := [BITS[card] for card in pile.cards][::-1]:
            dealt.append(bits[: pile.face_down + 1])
            laid |= sum(bits[pile.face_down + 1 :])
    up = sum(BITS[card] for cards in board.sort_piles.values() for card in cards)
    talon = [BITS[card] for card in board.talon()]
    passes = None if most_passes is None else most_passes - board.pass_number
    return Bitboard(dealt, laid, up, talon, len(board.discard), draw, passes)


def has_useful_move(board: Board, rules: Rules) -> bool:
    """Whether any sequence of moves can turn a card, play a discard or raise the score."""
    return encode(board, rules).shortest_progress() is not None
