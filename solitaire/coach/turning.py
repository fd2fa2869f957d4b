"""Where a game was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from cardkit.play.game import OnProgress
from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solver.portfolio import solve


class TurningPoint(NamedTuple):
    """Places in a game's boards. Any that lie between the two got no verdict."""

    last_winnable: int  # -1 if none was proved so.
    first_lost: int  # The number of boards if none was proved so.


def turning_point(
    boards: Sequence[Board], rules: Rules, budget: int, on_progress: OnProgress
) -> TurningPoint:
    """Bisect, within so many positions: every board before one that can be won can be won too."""
    winnable, doubtful, lost = -1, len(boards), len(boards)
    while doubtful - winnable > 1:
        middle = (winnable + doubtful) // 2
        verdict = solve(boards[middle], rules, budget // 2, on_progress)
        budget -= verdict.positions
        if verdict.is_winnable:
            winnable = middle
        else:
            doubtful, lost = middle, middle if verdict.is_winnable is False else lost
    return TurningPoint(winnable, lost)
