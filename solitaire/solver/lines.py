"""From the search's steps to a line of moves that a player can type, and would want to."""

from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from math import ceil

from cardkit import Card, Illegal
from solitaire.board import Board, top
from solitaire.rules import FLIP, Move, Rules, after, why_not_build, why_not_lift
from solitaire.solver.beam import Beam
from solitaire.solver.encoding import BITS, CARDS, Step, encode
from solitaire.solver.portfolio import VERDICTS, Verdict
from solitaire.solver.search import IS_COMPILED

Line = list[tuple[Board, Move]]  # Each move, with the board that it is played on.

MOST_MOVES = 50  # For one step: its own, and the flips of two passes.
# The beam is run several times. Each round trusts the best win so far less than the one before, and
# has a larger share of the width: the first can hardly lose its way, and the last is nearly free.
ROUNDS = ((10, 1 / 8), (4, 1 / 8), (2, 1 / 4), (0.7, 1))
# These estimate the moves, flips included, that a card needs before its own move up. A card that
# lies on a lower one of its suit is sure to need one more.
TALON_COST, PILE_COST = 0.9, 0.4


def winning_line(steps: list[Step], board: Board, rules: Rules, width: int) -> Line | None:
    """A win, shortened by a beam of this width and then played through the real rules.

    None if it does not replay to a win, which would be a fault in the search.
    """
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
    """Of two piles that take a card, the one that spares it a hop, and then its twin too."""

    def stay(staying: Card | None) -> int:
        """The number of steps until a card goes up."""
        leaving = (BITS[staying], True) if staying else None
        return later.index(leaving) if leaving in later else len(later)

    parents = {index: top(pile.cards) for index, pile in enumerate(board.piles)}
    stays = {index: stay(onto) for index, onto in parents.items() if not why_not_build(card, onto)}
    if not stays:
        raise Illegal(f"{card} fits on no pile")
    if long_enough := [index for index in stays if stays[index] > stay(card)]:
        return min(long_enough, key=stays.__getitem__)
    return max(stays, key=stays.__getitem__)


# The widths of the beam: a line at the prompt takes about 50 ms, and one for a script under 1 s.
NARROW, WIDE = (500, 4500) if IS_COMPILED else (60, 600)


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
