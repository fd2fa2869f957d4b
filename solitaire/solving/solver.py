"""Whether a board can be won: the real search, raced against relaxed ones that can only say no."""

from collections.abc import Callable, Iterator
from time import process_time
from typing import NamedTuple

from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solving.encoding import Step, encode
from solitaire.solving.search import Search

# Each relaxed game is nearer to the real one than the last, and takes longer to search.
FREE_RANKS = (13, 9, 6, 4)
SLICE = 2000  # Positions between one look at the budget and the next.
VERDICTS = {True: "winnable", False: "unwinnable", None: "unknown"}


class Verdict(NamedTuple):
    is_winnable: bool | None  # None if the budget ran out.
    steps: list[Step]
    positions: int

    def __str__(self) -> str:
        return VERDICTS[self.is_winnable]


def solve(
    board: Board, rules: Rules, positions: float, tick: Callable[[], None] = lambda: None
) -> Verdict:
    """Search about so many positions, with the same result on every machine."""
    for verdict in _progress(board, rules):
        if verdict.positions >= positions:
            break
        tick()
    return verdict


def solve_within(board: Board, rules: Rules, seconds: float) -> Verdict:
    """Search for about so much CPU time."""
    deadline = process_time() + seconds
    for verdict in _progress(board, rules):  # noqa: B007
        if process_time() >= deadline:
            break
    return verdict


def _progress(board: Board, rules: Rules) -> Iterator[Verdict]:
    """What is known after each slice of work. It ends with a verdict, or when memory is full."""
    real, relaxed = Search(encode(board, rules)), _relaxed_slices(board, rules)
    relaxed_positions = 0
    while (is_winnable := real.run(SLICE)) is None and not real.is_full:
        yield Verdict(None, [], real.positions + relaxed_positions)
        spent, is_lost = next(relaxed, (0, False))
        relaxed_positions += spent
        if is_lost:
            is_winnable = False
            break
    steps = real.steps() if is_winnable else []
    yield Verdict(is_winnable, steps, real.positions + relaxed_positions)


def _relaxed_slices(board: Board, rules: Rules) -> Iterator[tuple[int, bool]]:
    """For each slice of the relaxed searches, its positions and whether it proved the game lost."""
    for free_rank in FREE_RANKS:
        search, is_winnable = Search(encode(board, rules, free_rank)), None
        while is_winnable is None and not search.is_full:
            before = search.positions
            is_winnable = search.run(SLICE)
            yield search.positions - before, is_winnable is False
