"""Whether a board can be won: the real search, raced against ever less relaxed games."""

from collections.abc import Generator, Iterator
from itertools import count
from time import process_time
from typing import NamedTuple

from cardkit import shuffled
from cardkit.play.game import OnProgress
from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solver.bitboard import Bitboard
from solitaire.solver.encoding import BITS, Step, encode
from solitaire.solver.search import Search

SLICE = 2000  # Positions between one look at the budget and the next.
PROBE = 1000  # Positions to mend a guide's win. 400 does nearly as well.
SET_UP = 50  # Starting a search takes as long as so many positions.
# The relaxed games' positions for each of the real search's. They settle most hard deals when
# passes are unlimited, and few when they are not, since a freed card costs no pass.
SHARE_IF_UNLIMITED, SHARE_IF_LIMITED = 6, 1 / 6
VERDICTS = {True: "winnable", False: "unwinnable", None: "unknown"}


class Verdict(NamedTuple):
    is_winnable: bool | None  # None if the budget or the memory ran out.
    steps: list[Step]
    positions: int

    def __str__(self) -> str:
        return VERDICTS[self.is_winnable]


class Solver:
    """The search of one board, which can be taken up again where it stopped."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self._slices = _race(board, rules)
        self._verdict = Verdict(None, [], 0)

    def think(self, positions: float, on_progress: OnProgress = lambda: None) -> Verdict:
        """Search about so many more positions, with the same result on every machine."""
        limit = self._verdict.positions + positions
        while self._advance() and self._verdict.positions < limit:
            on_progress()
        return self._verdict

    def think_for(self, seconds: float) -> Verdict:
        """Search for about so much more CPU time."""
        deadline = process_time() + seconds
        while self._advance() and process_time() < deadline:
            pass
        return self._verdict

    def _advance(self) -> bool:
        """Search one slice, and return whether another could tell more."""
        try:
            self._verdict = next(self._slices)
        except (StopIteration, MemoryError):
            return False
        return self._verdict.is_winnable is None


def solve(
    board: Board, rules: Rules, positions: float, on_progress: OnProgress = lambda: None
) -> Verdict:
    return Solver(board, rules).think(positions, on_progress)


def solve_within(board: Board, rules: Rules, seconds: float) -> Verdict:
    return Solver(board, rules).think_for(seconds)


def _race(board: Board, rules: Rules) -> Iterator[Verdict]:
    """What is known after each slice of work. It ends only with a verdict."""
    bitboard = encode(board, rules)
    real, relaxed = _slices(Search(bitboard)), _rounds(bitboard, board)
    share = SHARE_IF_UNLIMITED if rules.passes is None else SHARE_IF_LIMITED
    positions, owed = 0, 0.0  # What the relaxed games are owed.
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


def _slices(
    search: Search, free: int = 0, budget: float = float("inf")
) -> Generator[Verdict, None, bool]:
    """What each slice of a search says of the real game. Returns whether the search won."""
    is_winnable, counted = None, -SET_UP
    while is_winnable is None and search.positions < budget and not search.is_full:
        is_winnable = search.run(int(min(SLICE, budget)))
        spent, counted = search.positions - counted, search.positions
        if is_winnable and free:
            yield Verdict(None, [], spent)
        else:
            yield Verdict(is_winnable, search.steps() if is_winnable else [], spent)
    return bool(is_winnable)


def _rounds(bitboard: Bitboard, board: Board) -> Iterator[Verdict]:
    """Tighten in one order after another, so that a full table never ends the search."""
    talon = [BITS[card] for card in board.talon()]
    for number in count():
        # The front of the talon is best, as its cards regroup the most flips.
        yield from _tighten(bitboard, shuffled(talon, number) if number else talon)


def _tighten(bitboard: Bitboard, talon: list[int]) -> Iterator[Verdict]:
    """Free the whole talon, and then take back one card after another that a win relied on.

    A hard deal is mostly decided by a few of its talon cards, and the game that frees the others is
    lost in a fraction of the positions. If instead the wins go on, the last is a real one.
    """
    free = sum(talon)
    search = Search(bitboard, free)
    while (yield from _slices(search, free)):
        fewer = free
        for card in (card for card in talon if card & free):
            fewer ^= card
            probe = Search(bitboard, fewer, search)
            if not (yield from _slices(probe, fewer, PROBE)):
                break
            search = probe
        free ^= card
        search = Search(bitboard, free, search)
