"""The solver's help to a player: hints, finishing moves and deals that can be won."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from cardkit.shuffle import shuffled_deck
from solitaire.board import Board, deal
from solitaire.rules import Move, Rules, after, why_not
from solitaire.solving.encoding import encode
from solitaire.solving.shortening import Line, playable, winning_line
from solitaire.solving.solver import VERDICTS, solve, solve_within

# Budgets, in positions.
HINT_BUDGET = 6_000_000  # About a second of the compiled search.
DEAL_BUDGET = 1_000_000
FINISH_BUDGET = 20_000

Tick = Callable[[], None]


class Advice(NamedTuple):
    is_winnable: bool | None
    moves: list[Move]  # To the win; or, with no verdict, to the nearest progress.
    moves_to_undo: int | None = None  # In a lost game: 0 if the deal was lost, None if unknown.


class Solution(NamedTuple):
    is_winnable: bool | None  # None if the time ran out.
    moves: list[Move]

    def __str__(self) -> str:
        return VERDICTS[self.is_winnable]


def solution(board: Board, rules: Rules, seconds: float) -> Solution:
    """The verdict within so much CPU time, and a short win if there is one."""
    verdict = solve_within(board, rules, seconds)
    line = winning_line(verdict.steps, board, rules) if verdict.is_winnable else []
    return Solution(verdict.is_winnable, [move for _, move in line])


class Adviser:
    """Keeps to one line while the player follows it, as fresh searches would go in circles."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._line: Line = []
        self._is_winning: bool | None = None

    def advise(self, board: Board, earlier: Iterable[Board], tick: Tick) -> Advice:
        """`earlier` are the boards that undo would bring back, the latest first."""
        moves = self._moves_from(board)
        if not moves:
            verdict = solve(board, self._rules, HINT_BUDGET, tick)
            if verdict.is_winnable:
                line = winning_line(verdict.steps, board, self._rules)
            elif verdict.is_winnable is None:
                # Progress cannot be undone by more of the same, so these hints end too.
                steps = encode(board, self._rules).shortest_progress()
                line = playable(steps or [], board, self._rules)
            else:
                line = []
            if not line:
                budget = max(HINT_BUDGET - verdict.positions, HINT_BUDGET // 4)
                return Advice(False, [], self._moves_to_undo(list(earlier), budget, tick))
            self._line, self._is_winning = line, verdict.is_winnable
            moves = self._moves_from(board)
        return Advice(self._is_winning, moves)

    def _moves_from(self, board: Board) -> list[Move]:
        for at, (planned, _) in enumerate(self._line):
            if planned == board:
                return [move for _, move in self._line[at:]]
        return []

    def _moves_to_undo(self, earlier: list[Board], budget: int, tick: Tick) -> int | None:
        """Bisect the history: every board before one that can be won can be won too."""
        lost, winnable, is_proved = 0, len(earlier) + 1, True
        while winnable - lost > 1:
            middle = (lost + winnable) // 2
            verdict = solve(earlier[middle - 1], self._rules, budget // 2, tick)
            budget -= verdict.positions
            if verdict.is_winnable:
                winnable = middle
            else:
                lost, is_proved = middle, verdict.is_winnable is False
        if winnable <= len(earlier):
            return winnable
        return 0 if is_proved else None


def finishing_moves(board: Board, rules: Rules) -> list[Move]:
    """The win, if the piles are all face up and there is one. Else every card that can go up."""
    if not board.cards_face_down:
        verdict = solve(board, rules, FINISH_BUDGET)
        if verdict.is_winnable:
            return [move for _, move in winning_line(verdict.steps, board, rules)]
    return moves_up(board, rules)


def moves_up(board: Board, rules: Rules) -> list[Move]:
    """Every card that can go up, whether or not it is still needed."""
    moves = []
    while move := _first_up(board, rules):
        moves.append(move)
        board = after(move, board, rules)
    return moves


def _first_up(board: Board, rules: Rules) -> Move | None:
    stacks = (*(pile.cards for pile in board.piles), board.discard)
    moves = (Move(cards.peek()) for cards in stacks if cards)
    return next((move for move in moves if why_not(move, board, rules) is None), None)


def first_winnable_seed(start: int, rules: Rules, tick: Tick = lambda: None) -> int:
    boards = ((seed, deal(shuffled_deck(seed))) for seed in count(start))
    return next(s for s, board in boards if solve(board, rules, DEAL_BUDGET, tick).is_winnable)
