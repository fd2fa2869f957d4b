"""What the solver can tell a player from every card that the program knows."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardkit.play.progress import report_progress
from solitaire.board import Board
from solitaire.coach.review import turning_point
from solitaire.rules import Move, Rules
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.encoding import encode
from solitaire.solver.lines import NARROW, Line, playable, winning_line
from solitaire.solver.portfolio import Solver, Verdict, solve

# Budgets are numbers of positions, so that results are repeatable. These take about a second.
PEEK_BUDGET = 6_000_000 if IS_COMPILED else 100_000
SHUFFLES = 100  # Where cards are unknown, they are dealt in so many ways.
SHUFFLE_BUDGET = 100_000 if IS_COMPILED else 2000


class Peek(NamedTuple):
    is_winnable: bool | None
    moves: list[Move]  # These lead to the win; or, with no verdict, to the nearest progress.
    # In a lost game, so many undos lead back to a win. It is 0 if the game was lost from the start,
    # and None if the search could not tell.
    moves_to_undo: int | None = None
    shuffles: Counter[bool | None] | None = None  # These verdicts stand in while cards are unknown.


def shuffle_verdicts(board: Board, rules: Rules) -> Counter[bool | None]:
    """How many shuffles of a board's unknown cards can be won, cannot, and get no verdict."""
    verdicts = Counter[bool | None]()
    for seed in range(SHUFFLES):
        report_progress()
        verdicts[solve(board.filled(seed), rules, SHUFFLE_BUDGET).is_winnable] += 1
    return verdicts


class Peeker:
    """A peeker keeps to one line while the player follows it, as new searches could circle."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._line: Line = []
        self._is_winning: bool | None = None
        self._undecided: Solver | None = None

    def advise(self, board: Board, earlier: Iterable[Board]) -> Peek:
        """`earlier` are the boards that undo would bring back, the latest first."""
        solver, self._undecided = self._undecided, None
        if solver is None or solver.board != board:
            if moves := self._moves_from(board):
                # If the line is unproved, a second peek at this board will search further.
                self._undecided = None if self._is_winning else Solver(board, self._rules)
                return Peek(self._is_winning, moves)
            solver = Solver(board, self._rules)
        verdict = solver.think(PEEK_BUDGET)
        self._plan(verdict, board)
        if not self._line:
            del solver  # Its tables may be large.
            return Peek(False, [], self._moves_to_undo(list(earlier), verdict.positions))
        self._undecided = None if self._is_winning else solver
        return Peek(self._is_winning, self._moves_from(board))

    def _plan(self, verdict: Verdict, board: Board) -> None:
        """Take up the win; or with no verdict, the nearest progress; or else no line."""
        rules, self._line, self._is_winning = self._rules, [], None
        if verdict.is_winnable and (line := winning_line(verdict.steps, board, rules, NARROW)):
            self._line, self._is_winning = line, True
        elif verdict.is_winnable is not False:
            # Progress turns a card, plays a discard or raises the score, so peeks never circle.
            self._line = playable(encode(board, rules).shortest_progress() or [], board, rules)

    def _moves_from(self, board: Board) -> list[Move]:
        for at, (planned, _) in enumerate(self._line):
            if planned == board:
                return [move for _, move in self._line[at:]]
        return []

    def _moves_to_undo(self, earlier: list[Board], spent: int) -> int | None:
        budget = max(PEEK_BUDGET - spent, PEEK_BUDGET // 4)
        last_winnable, first_lost = turning_point(earlier[::-1], self._rules, budget)
        if last_winnable >= 0:
            return len(earlier) - last_winnable
        return 0 if first_lost == 0 else None
