"""An algorithm portfolio: the real search takes turns with searches of relaxations of the game.

A relaxed game can only help the player, so if it is lost then so is the real one, and that is often
far quicker to prove. Whichever search first reaches a verdict on the real game ends the work.
Seeds are chosen by its results (see coach/levels.py), so its first 100,000 positions never change.
"""

from collections.abc import Generator, Iterator
from itertools import count
from math import inf
from time import process_time
from typing import NamedTuple

from cardkit import shuffled
from cardkit.play.progress import report_progress
from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solver.bitboard import Bitboard
from solitaire.solver.encoding import BITS, Step, encode
from solitaire.solver.search import Search

SLICE = 2000  # A search visits so many positions between one look at the budget and the next.
PROBE = 1000  # A probe has so many positions in which to mend its guide's win.
SET_UP = 50  # Starting a search takes as long as so many positions.
# The relaxed games get so many positions for each of the real search's. They settle most hard deals
# when passes are unlimited, and few when they are not, since a freed card costs no pass.
SHARE_IF_UNLIMITED, SHARE_IF_LIMITED = 6, 1 / 6


class Verdict(NamedTuple):
    is_winnable: bool | None  # This is None if the budget or the memory ran out.
    steps: list[Step]
    positions: int


class Solver:
    """The search of one board, which can be taken up again where it stopped."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self._slices = _take_turns(board, rules)
        self.verdict = Verdict(None, [], 0)

    def think(self, positions: float) -> Verdict:
        """Search about so many more positions, with the same result on every machine."""
        limit = self.verdict.positions + positions
        while self.advance() and self.verdict.positions < limit:
            report_progress()
        return self.verdict

    def advance(self) -> bool:
        """Search one slice, and return whether another could tell more."""
        try:
            self.verdict = next(self._slices)
        except (StopIteration, MemoryError):
            return False
        return self.verdict.is_winnable is None


def solve(board: Board, rules: Rules, positions: float) -> Verdict:
    return Solver(board, rules).think(positions)


def solve_within(board: Board, rules: Rules, seconds: float) -> Verdict:
    """Search for about so much CPU time."""
    solver, deadline = Solver(board, rules), process_time() + seconds
    while solver.advance() and process_time() < deadline:
        pass
    return solver.verdict


def _take_turns(board: Board, rules: Rules) -> Iterator[Verdict]:
    """Yield what is known after each slice of work, until there is a verdict."""
    bitboard, talon = encode(board, rules), [BITS[card] for card in board.talon()]
    real, relaxed = _slices(Search(bitboard)), _relaxations(bitboard, talon)
    share = SHARE_IF_UNLIMITED if rules.passes is None else SHARE_IF_LIMITED
    positions, owed = 0, 0.0  # The relaxed games are owed so many positions.
    while True:
        if owed <= 0 and (result := next(real, None)):
            owed += share * result.positions
        else:
            result = next(relaxed)
            owed -= result.positions
        positions += result.positions
        yield result._replace(positions=positions)
        if result.is_winnable is not None:
            return


def _slices(search: Search, free: int = 0, budget: float = inf) -> Generator[Verdict, None, bool]:
    """Yield what each slice of a search says of the real game, and return whether it won."""
    is_winnable, counted = None, -SET_UP
    while is_winnable is None and search.positions < budget and not search.is_full:
        is_winnable = search.run(int(min(SLICE, budget)))
        spent, counted = search.positions - counted, search.positions
        if is_winnable and free:
            yield Verdict(None, [], spent)
        else:
            yield Verdict(is_winnable, search.steps() if is_winnable else [], spent)
    return bool(is_winnable)


def _relaxations(bitboard: Bitboard, talon: list[int]) -> Iterator[Verdict]:
    """Free the whole talon, and then take back one card after another that a win relied on.

    A hard deal is mostly decided by a few of its talon cards, and the game that frees the others is
    lost in a fraction of the positions. If instead the wins go on, the last is a real one. The
    front cards regroup the most flips, so they go first. A full table starts another order.
    """
    for attempt in count():
        order, free = shuffled(talon, attempt) if attempt else talon, sum(talon)
        search = Search(bitboard, free)
        while (yield from _slices(search, free)):
            fewer = free
            for card in (card for card in order if card & free):
                fewer ^= card
                probe = Search(bitboard, fewer, search)
                if not (yield from _slices(probe, fewer, PROBE)):
                    break
                search = probe
            free ^= card
            search = Search(bitboard, free, search)
