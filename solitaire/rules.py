"""The moves of Klondike, and why one may be refused."""

from collections.abc import Iterator
from typing import NamedTuple

from cardkit import Card, Illegal, LinkedStack
from cardkit.cards import KING, SUIT_NAMES
from cardkit.play.words import counted
from solitaire.board import PILES, Board, Pile, top

DRAWS = (1, 3)


class Rules(NamedTuple):
    draw: int = 3
    passes: int | None = 3  # None is unlimited.
    scoring: str = "standard"

    def __str__(self) -> str:
        passes = "unlimited passes" if self.passes is None else counted(self.passes, "pass")
        return f"draw {self.draw}, {passes}" + (", vegas" if self.scoring == "vegas" else "")

    def score(self, board: Board) -> int:
        """A fact about the board alone, so no sequence of moves can farm points."""
        return 5 * board.cards_sorted - 52 if self.scoring == "vegas" else 10 * board.cards_sorted


class Move(NamedTuple):
    """A card to the pile at an index, or else to its sort pile. With no card, a flip.

    >>> [str(move) for move in (Move(Card(1, "C")), Move(Card(6, "S"), 1), FLIP)]
    ['1 AC', '2 6S 2', '3']
    """

    card: Card | None
    pile: int | None = None

    def __str__(self) -> str:
        if self.card is None:
            return "3"
        return f"1 {self.card}" if self.pile is None else f"2 {self.card} {self.pile + 1}"


FLIP = Move(None)


def why_not(move: Move, board: Board, rules: Rules) -> str | None:
    """The reason that a move is illegal, or None if it is legal."""
    if move.card is None:
        return _why_not_flip(board, rules)
    if move.pile is None:
        return why_not_lift(move.card, board) or _why_not_sort(move.card, board)
    if move.card in board.piles[move.pile].face_up():
        return f"{move.card} is already in pile {move.pile + 1}"
    onto = top(board.piles[move.pile].cards)
    return why_not_lift(move.card, board) or why_not_build(move.card, onto)


def why_not_lift(card: Card, board: Board) -> str | None:
    """Every hidden card gets the same reason, so that the reason tells nothing."""
    if card.is_joker:
        return "solitaire has no jokers"
    sort_pile = board.sort_piles[card.suit]
    if card.rank < len(sort_pile):
        return f"{card} is under {sort_pile.peek()} on its sort pile"
    if card in (top(sort_pile), top(board.discard)) or board.pile_showing(card) is not None:
        return None
    return f"{card} is not showing"


def why_not_build(card: Card, onto: Card | None) -> str | None:
    if onto is None:
        return None if card.rank == KING else f"{card} cannot start an empty pile: only a king can"
    if card.is_red == onto.is_red:
        return f"{card} cannot go on {onto}: they are the same colour"
    if card.rank + 1 != onto.rank:
        return f"{card} cannot go on {onto}: it is not one rank lower"
    return None


def _why_not_sort(card: Card, board: Board) -> str | None:
    due = Card(len(board.sort_piles[card.suit]) + 1, card.suit)
    if card.rank < due.rank:
        return f"{card} is already on its sort pile"
    if card != due:
        return f"{card} cannot go up: the {SUIT_NAMES[card.suit]} need {due} next"
    index = board.pile_showing(card)
    if index is not None and (cover := board.piles[index].cards.peek()) != card:
        return f"{card} cannot go up: it is under {cover}"
    return None


def _why_not_flip(board: Board, rules: Rules) -> str | None:
    if board.deck:
        return None
    if not board.discard:
        return "the deck and the discard pile are both empty"
    if board.pass_number == rules.passes:
        return f"the deck is empty, and this game allows only {counted(rules.passes, 'pass')}"
    return None


def legal_moves(board: Board, rules: Rules) -> Iterator[Move]:
    in_piles = [card for pile in board.piles for card in pile.face_up()]
    on_top = [cards.peek() for cards in (board.discard, *board.sort_piles.values()) if cards]
    moves = [Move(card, pile) for card in in_piles + on_top for pile in (None, *range(PILES))]
    return (move for move in (*moves, FLIP) if why_not(move, board, rules) is None)


def after(move: Move, board: Board, rules: Rules) -> Board:
    """The board that a move leads to. Raises `Illegal` if the rules forbid it."""
    if reason := why_not(move, board, rules):
        raise Illegal(reason)
    if move.card is None:
        return _flipped(board, rules.draw)
    board, run = _lifted(move.card, board)
    if move.pile is None:
        suit = move.card.suit
        sort_pile = _stacked(board.sort_piles[suit], run)
        return board._replace(sort_piles=board.sort_piles | {suit: sort_pile})
    pile = board.piles[move.pile]
    return _with_pile(board, move.pile, Pile(_stacked(pile.cards, run), pile.face_down))


def _flipped(board: Board, draw: int) -> Board:
    deck, discard, pass_number = board.deck.copy(), board.discard.copy(), board.pass_number
    if not deck:
        deck, discard, pass_number = LinkedStack(discard), LinkedStack(), pass_number + 1
    for _ in range(min(draw, len(deck))):
        discard.push(deck.pop())
    return Board(deck, discard, board.piles, board.sort_piles, pass_number)


def _lifted(card: Card, board: Board) -> tuple[Board, LinkedStack[Card]]:
    """The board without a card and those on it, and those cards."""
    if card == top(board.discard):
        rest, run = _split(board.discard, card)
        return board._replace(discard=rest), run
    index = board.pile_showing(card)
    if index is None:
        rest, run = _split(board.sort_piles[card.suit], card)
        return board._replace(sort_piles=board.sort_piles | {card.suit: rest}), run
    rest, run = _split(board.piles[index].cards, card)
    face_down = min(board.piles[index].face_down, max(len(rest) - 1, 0))
    return _with_pile(board, index, Pile(rest, face_down)), run


def _split(cards: LinkedStack[Card], card: Card) -> tuple[LinkedStack[Card], LinkedStack[Card]]:
    rest, run = cards.copy(), LinkedStack[Card]()
    while top(run) != card:
        run.push(rest.pop())
    return rest, run


def _stacked(cards: LinkedStack[Card], run: LinkedStack[Card]) -> LinkedStack[Card]:
    result = cards.copy()
    for card in run:
        result.push(card)
    return result


def _with_pile(board: Board, index: int, pile: Pile) -> Board:
    return board._replace(piles=(*board.piles[:index], pile, *board.piles[index + 1 :]))
