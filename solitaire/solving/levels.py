"""How hard a deal is."""

from collections.abc import Callable
from itertools import count

from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solving.solver import solve

LEVELS = ("easy", "medium", "hard")
_POSITIONS = {"easy": range(200), "medium": range(200, 2000), "hard": range(2000, 100_000)}


def first_seed_of_level(
    start: int, level: str, rules: Rules, tick: Callable[[], None] = lambda: None
) -> int:
    """The first seed from `start` up whose deal can be won, and is of this level."""
    wanted = _POSITIONS[level]
    verdicts = ((s, solve(deal(shuffled_deck(s)), rules, wanted.stop, tick)) for s in count(start))
    return next(s for s, each in verdicts if each.is_winnable and each.positions in wanted)
