"""Winning lines: a search's steps are shortened by a beam search, and then turned into moves.

Every line is played through the real rules, so a fault in the search cannot show a false win.
"""

from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from math import ceil

from cardkit import Card, Illegal
from solitaire.board import Board, top
from solitaire.rules import FLIP, Move, Rules, after, why_not_build, why_not_lift
from solitaire.solver.beam import Beam
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.encoding import BITS, CARDS, Step, encode
from solitaire.solver.portfolio import Verdict

Line = list[tuple[Board, Move]]  # A line has each move with the board that it is played on.

MOST_MOVES = 50  # A step takes no more than its own move and the flips of two passes.
# The narrow beam is quick enough for the prompt, and the wide one is for `solitaire solve`.
NARROW, WIDE = (500, 4500) if IS_COMPILED else (60, 600)
# The beam is run in rounds, each with its trust in the best win so far and its share of the width.
# With much trust it seldom loses its way, and with little it can find a quite different win.
ROUNDS = ((10, 1 / 8), (4, 1 / 8), (2, 1 / 4), (0.7, 1))
# These estimate the moves, flips included, that a card needs before its own move up. A card that
# lies on a lower one of its suit is sure to need one more.
TALON_COST, PILE_COST = 0.9, 0.4


def winning_line(steps: list[Step], board: Board, rules: Rules, width: int) -> Line | None:
    """A win, shortened by a beam of this width. It is None if it does not replay to a win."""
    with suppress(MemoryError):  # A long win is still a win.
        beam = Beam(encode(board, rules))
        for trust, share in ROUNDS:
            steps = beam.run(steps, _costs(board, steps, trust), ceil(share * width))
    with suppress(Illegal):
        line = playable(steps, board, rules)
        if (after(line[-1][1], line[-1][0], rules) if line else board).is_won:
            return line
    return None


def _costs(board: Board, win: list[Step], trust: float) -> dict[int, float]:
    """The beam's estimate for each card. It is up to `trust` moves more if a win plays it early."""
    costs = {BITS[card]: TALON_COST for card in board.talon()}
    for pile in board.piles:
        cards = list(pile.cards)
        for at, card in enumerate(cards):
            is_blocking = any(c.suit == card.suit and c.rank < card.rank for c in cards[at:])
            costs[BITS[card]] = PILE_COST + is_blocking
    order = list(dict.fromkeys(bit for bit, _ in win if bit in costs))
    for at, bit in enumerate(order):
        costs[bit] += trust * (1 - 2 * at / len(order))
    return costs


def playable(steps: list[Step], board: Board, rules: Rules) -> Line:
    """The moves that carry steps out, with their flips and hops. Raise `Illegal` if none do."""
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
    if not goes_up:
        return Move(card, _best_pile(card, board, later))
    for pile in board.piles:
        for child, parent in pairwise(pile.face_up()):
            if parent == card:
                return Move(child, _best_pile(child, board, later))
    return Move(card)


def _best_pile(card: Card, board: Board, later: list[Step]) -> int:
    """Of two piles that take a card, the one that spares it a hop, or else its twin.

    That is the one whose top card stays longer than it does, but by the fewest steps.
    """

    def stay(staying: Card | None) -> int:
        leaving = (BITS[staying], True) if staying else None
        return later.index(leaving) if leaving in later else len(later)

    def merit(index: int) -> tuple[bool, bool, int]:
        parent = top(board.piles[index].cards)
        lead = stay(parent) - stay(card)
        return not why_not_build(card, parent), lead > 0, -abs(lead)

    return max(range(len(board.piles)), key=merit)


class Solution:
    """A verdict and the moves that win, which take far longer and are found only if asked for."""

    def __init__(self, verdict: Verdict, board: Board, rules: Rules) -> None:
        self.is_winnable = verdict.is_winnable
        self._steps, self._board, self._rules = verdict.steps, board, rules

    @cached_property
    def moves(self) -> list[Move]:
        """A short win, if any. If it does not replay, the verdict becomes unknown."""
        if not self.is_winnable:
            return []
        line = winning_line(self._steps, self._board, self._rules, WIDE)
        if line is None:
            self.is_winnable = None
        return [move for _, move in line or []]

    def __str__(self) -> str:
        return {True: "winnable", False: "unwinnable", None: "unknown"}[self.is_winnable]
