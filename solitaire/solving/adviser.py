"""The solver's help to a player: hints, finishing moves and deals that can be won."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import count
from typing import NamedTuple

from cardkit import Card
from cardkit.play.game import Tick
from cardkit.shuffle import shuffled_deck
from solitaire.board import Board, deal, top
from solitaire.rules import Move, Rules, after, why_not
from solitaire.solving.encoding import BITS, encode
from solitaire.solving.search import IS_COMPILED, Search
from solitaire.solving.shortening import Line, playable, winning_line
from solitaire.solving.solver import SLICE, VERDICTS, Solver, Verdict, solve, solve_within
from solitaire.solving.turning import turning_point

# Budgets are in positions, so that results are repeatable.
PEEK_BUDGET = 6_000_000 if IS_COMPILED else 100_000  # About a second.
DEAL_BUDGET = 1_000_000  # This decides which deal a seed gets, so it is the same in every build.
GLANCE = 100_000  # Enough to prove most lost deals lost.
# The widths of the beam: a line at the prompt takes about 50 ms, and one for a script under 1 s.
NARROW, WIDE = (500, 2000) if IS_COMPILED else (60, 400)


class Advice(NamedTuple):
    is_winnable: bool | None
    moves: list[Move]  # To the win; or, with no verdict, to the nearest progress.
    moves_to_undo: int | None = None  # In a lost game: 0 if the deal was lost, None if unknown.


class Solution:
    """A verdict, and the moves that win. They take far longer, so are found only if asked for."""

    def __init__(self, verdict: Verdict, board: Board, rules: Rules) -> None:
        self.is_winnable = verdict.is_winnable
        self._steps, self._board, self._rules = verdict.steps, board, rules

    @cached_property
    def moves(self) -> list[Move]:
        """A short win, or none. A win that does not replay takes its verdict with it."""
        if not self.is_winnable:
            return []
        line = winning_line(self._steps, self._board, self._rules, WIDE)
        if line is None:
            self.is_winnable = None
        return [move for _, move in line or []]

    def __str__(self) -> str:
        return VERDICTS[self.is_winnable]


def solution(board: Board, rules: Rules, seconds: float) -> Solution:
    """What so much CPU time can tell of a board."""
    return Solution(solve_within(board, rules, seconds), board, rules)


class Adviser:
    """Keeps to one line while the player follows it, as fresh searches would go in circles."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._line: Line = []
        self._is_winning: bool | None = None
        self._undecided: Solver | None = None

    def advise(self, board: Board, earlier: Iterable[Board], tick: Tick) -> Advice:
        """`earlier` are the boards that undo would bring back, the latest first."""
        solver, self._undecided = self._undecided, None
        if solver is None or solver.board != board:
            if moves := self._moves_from(board):
                # An unproved line goes on, but to ask again here is to ask for more thought.
                self._undecided = None if self._is_winning else Solver(board, self._rules)
                return Advice(self._is_winning, moves)
            solver = Solver(board, self._rules)
        verdict = solver.think(PEEK_BUDGET, tick)
        self._plan(verdict, board)
        if not self._line:
            del solver  # Its tables may be large.
            return Advice(False, [], self._moves_to_undo(list(earlier), verdict.positions, tick))
        self._undecided = None if self._is_winning else solver
        return Advice(self._is_winning, self._moves_from(board))

    def _plan(self, verdict: Verdict, board: Board) -> None:
        """Take up the win; or with no verdict, the nearest progress; or else no line."""
        rules, self._line, self._is_winning = self._rules, [], None
        if verdict.is_winnable and (line := winning_line(verdict.steps, board, rules, NARROW)):
            self._line, self._is_winning = line, True
        elif verdict.is_winnable is not False:
            # Progress cannot be undone by more of the same, so these hints end too.
            self._line = playable(encode(board, rules).shortest_progress() or [], board, rules)

    def _moves_from(self, board: Board) -> list[Move]:
        for at, (planned, _) in enumerate(self._line):
            if planned == board:
                return [move for _, move in self._line[at:]]
        return []

    def _moves_to_undo(self, earlier: list[Board], spent: int, tick: Tick) -> int | None:
        budget = max(PEEK_BUDGET - spent, PEEK_BUDGET // 4)
        last_winnable, first_lost = turning_point(earlier[::-1], self._rules, budget, tick)
        if last_winnable >= 0:
            return len(earlier) - last_winnable
        return 0 if first_lost == 0 else None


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


def first_winnable_seed(start: int, rules: Rules, tick: Tick = lambda: None) -> int:
    """The first seed that the plain search wins within its budget.

    A stronger search would win a few more, and so change the deals that people know by seed.
    """
    return next(s for s in count(start) if _is_plainly_won(deal(shuffled_deck(s)), rules, tick))


def _is_plainly_won(board: Board, rules: Rules, tick: Tick) -> bool:
    if solve(board, rules, GLANCE, tick).is_winnable is False:
        return False
    search = Search(encode(board, rules), shortcuts=False)
    while (is_won := search.run(SLICE)) is None and search.positions < DEAL_BUDGET:
        tick()
    return bool(is_won)
