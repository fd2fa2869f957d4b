"""Where a game went wrong."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.board import Board
from solitaire.rules import Move, Rules
from solitaire.solving.solver import solve

BUDGET = 200_000  # Positions for each board.


class Review(NamedTuple):
    is_winnable: bool | None  # Of the first board that was not found winnable, or else the last.
    number: int  # Moves played before that board.
    move: Move | None  # The last of them.


def review(
    boards: Sequence[Board],
    moves: Sequence[Move],
    rules: Rules,
    tick: Callable[[], None] = lambda: None,
) -> Review:
    """`moves[i]` was played on `boards[i]`, and the last board is the one that stands."""
    for number, board in enumerate(boards):
        is_winnable = board.is_won or solve(board, rules, BUDGET, tick).is_winnable
        if not is_winnable:
            return Review(is_winnable, number, moves[number - 1] if number else None)
    return Review(True, len(moves), None)
