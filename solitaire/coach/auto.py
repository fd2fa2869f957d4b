"""The moves that `auto` and `auto all` play."""

from collections.abc import Callable

from cardkit import Card
from solitaire.board import Board, top
from solitaire.coach.peek import PEEK_BUDGET
from solitaire.rules import Move, Rules, after, why_not
from solitaire.solver.encoding import BITS, encode
from solitaire.solver.lines import NARROW, winning_line
from solitaire.solver.portfolio import solve


def finishing_moves(board: Board, rules: Rules) -> list[Move]:
    """The win, if the piles are all face up and there is one. Else the cards that no line needs."""
    if not board.cards_face_down:
        verdict = solve(board, rules, PEEK_BUDGET)
        if verdict.is_winnable and (line := winning_line(verdict.steps, board, rules, NARROW)):
            return [move for _, move in line]
    return _moves_up(board, rules, lambda card, now: _is_needless(card, now, rules))


def _is_needless(card: Card, board: Board, rules: Rules) -> bool:
    """Whether a card is needed neither as a parent, nor to keep the flips as they are grouped.

    A discard regroups only the cards behind it, in later passes, and only if a flip has several.
    """
    is_regrouped = rules.draw > 1 and board.deck and board.pass_number != rules.passes
    if card == top(board.discard) and is_regrouped:
        return False
    return bool(BITS[card] & encode(board, rules).safe_at_start())


def moves_up(board: Board, rules: Rules) -> list[Move]:
    """Every card that can go up, whether or not it is still needed."""
    return _moves_up(board, rules, lambda card, now: True)


def _moves_up(board: Board, rules: Rules, may_go: Callable[[Card, Board], bool]) -> list[Move]:
    moves: list[Move] = []
    while True:
        stacks = (*(pile.cards for pile in board.piles), board.discard)
        tops = (cards.peek() for cards in stacks if cards)
        able = (card for card in tops if not why_not(Move(card), board, rules))
        if (card := next((card for card in able if may_go(card, board)), None)) is None:
            return moves
        moves.append(Move(card))
        board = after(moves[-1], board, rules)
