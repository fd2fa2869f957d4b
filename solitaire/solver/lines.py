"""From the search's steps to a line of moves that a player can type, and would want to."""

from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from cardkit import Card, Illegal
from solitaire.board import Board, top
from solitaire.rules import FLIP, Move, Rules, after, why_not_build, why_not_lift
from solitaire.solver.beam import Beam
from solitaire.solver.encoding import BITS, CARDS, Step, encode
from solitaire.solver.portfolio import VERDICTS, Verdict
from solitaire.solver.search import IS_COMPILED

Line = list[tuple[Board, Move]]  # Each move, with the board that it is played on.

MOST_MOVES = 50  # For one step: its own, and the flips of two passes.


def winning_line(steps: list[Step], board: Board, rules: Rules, width: int) -> Line | None:
    """A win, shortened by a beam of this width and then played through the real rules.

    None if it does not replay to a win, which would be a fault in the search.
    """
    with suppress(MemoryError):  # A long win is still a win.
        steps = Beam(encode(board, rules), steps).run(width)
    with suppress(Illegal):
        line = playable(steps, board, rules)
        if (after(line[-1][1], line[-1][0], rules) if line else board).is_won:
            return line
    return None


def playable(steps: list[Step], board: Board, rules: Rules) -> Line:
    """The moves that carry steps out, with the flips and hops that the search leaves unsaid.

    Raises `Illegal` if there are none.
    """
    line: Line = []
    for at, (bit, _) in enumerate(steps):
        for _ in range(MOST_MOVES):
            move = _towards(steps[at:], board)
            line.append((board, move))
            board = after(move, board, rules)
            if move.card == CARDS[bit]:
                break
        else:
            raise Illegal(f"{CARDS[bit]} is out of reach")
    return line


def _towards(steps: list[Step], board: Board) -> Move:
    """The first step's own move, or else a flip or a hop that must come before it."""
    (bit, goes_up), *later = steps
    card = CARDS[bit]
    if why_not_lift(card, board):
        return FLIP
    if goes_up and (cover := _cover(card, board)):
        return Move(cover, _best_pile(cover, board, later))
    return Move(card, None if goes_up else _best_pile(card, board, later))


def _cover(card: Card, board: Board) -> Card | None:
    """The card that lies on this one in a pile."""
    index = board.pile_showing(card)
    run = [] if index is None else board.piles[index].face_up()
    return next((cover for cover, covered in pairwise(run) if covered == card), None)


def _best_pile(card: Card, board: Board, later: list[Step]) -> int:
    """Of two piles that take a card, the one whose top card stays longer, which spares a hop."""

    def merit(index: int) -> tuple[bool, int]:
        parent = top(board.piles[index].cards)
        leaving = (BITS[parent], True) if parent else None
        stay = later.index(leaving) if leaving in later else len(later)
        return not why_not_build(card, parent), stay

    return max(range(len(board.piles)), key=merit)


# The widths of the beam: a line at the prompt takes about 50 ms, and one for a script under 1 s.
NARROW, WIDE = (500, 2000) if IS_COMPILED else (60, 400)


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
