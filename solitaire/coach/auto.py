"""The moves that `auto` and `auto all` play."""

from collections.abc import Iterator

from cardkit import Card, Illegal
from solitaire.board import Board, top
from solitaire.coach.facts import regroups
from solitaire.coach.peek import PEEK_BUDGET
from solitaire.rules import Move, Rules, after, why_not
from solitaire.solver.bitboard import safe_cards
from solitaire.solver.encoding import BITS
from solitaire.solver.lines import NARROW, winning_line
from solitaire.solver.portfolio import solve
from solitaire.view import view_of


def auto_moves(board: Board, rules: Rules, sends_all: bool = False) -> list[Move]:
    """The moves of an `auto`. Raises `Illegal` if there are none.

    It sends up the safe cards, and finishes the game as soon as the piles are face
    up, if the game can be won. With `sends_all`, it just sends up every card that can go.
    """
    moves: list[Move] = []
    may_search = not sends_all
    while not board.to_name():
        if may_search and can_finish(board):
            may_search = False  # Cards that go up safely do not change the verdict.
            verdict = solve(board, rules, PEEK_BUDGET)
            if verdict.is_winnable and (line := winning_line(verdict.steps, board, rules, NARROW)):
                return moves + [move for _, move in line]
        card = next(_cards_to_send(board, rules, sends_all), None)
        if card is None:
            break
        moves.append(Move(card))
        board = after(Move(card), board, rules)
    if not moves:
        raise Illegal(_why_none_goes(board, rules))
    return moves


def why_not_auto(board: Board, rules: Rules, sends_all: bool) -> str | None:
    """The reason that `auto_moves` would find no move, where that is known without a search."""
    if any(_cards_to_send(board, rules, sends_all)) or (can_finish(board) and not sends_all):
        return None
    return _why_none_goes(board, rules)


def can_finish(board: Board) -> bool:
    """Whether `auto` would look for a win."""
    return not (board.cards_face_down or board.has_unknown)


def _why_none_goes(board: Board, rules: Rules) -> str:
    for card in _cards_to_send(board, rules, sends_all=True):
        return f"{card} may still be needed; auto all sends it up anyway"
    return "no card can go up to a sort pile"


def _cards_to_send(board: Board, rules: Rules, sends_all: bool) -> Iterator[Card]:
    for cards in (*(pile.cards for pile in board.piles), board.discard):
        card = top(cards)
        if card is None or why_not(Move(card), board, rules):
            continue
        if sends_all or _may_go_up(card, board, rules):
            yield card


def _may_go_up(card: Card, board: Board, rules: Rules) -> bool:
    """Whether a card is needed neither as a parent, nor to keep the flips as they are grouped."""
    if card == top(board.discard) and regroups(view_of(board, rules)):
        return False
    up = sum(BITS[each] for cards in board.sort_piles.values() for each in cards)
    return bool(BITS[card] & safe_cards(up))
