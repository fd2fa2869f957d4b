"""How hard a deal is: how often a simple player wins it."""

from itertools import count

from cardkit.play.game import OnProgress
from cardkit.shuffle import shuffled_deck
from solitaire.board import Board, deal
from solitaire.coach.novice import Novice
from solitaire.rules import Rules
from solitaire.solver.encoding import encode
from solitaire.solver.portfolio import SLICE, solve
from solitaire.solver.search import Search

# The novice's games of each deal, by the draw and then for 1, 2, 3 and any more passes. Harsher
# rules give it more, so that every level is common enough to find under all of them.
GAMES = {1: (50, 20, 12, 8), 3: (150, 300, 150, 30)}
EASY_WINS = 8  # With fewer a deal is medium, and with none it is hard.
# Positions. These do not shrink without a compiler, so that a seed has one level everywhere.
GLANCE = 2000  # Enough to spare the novice most of the lost deals.
PROOF = 100_000  # A deal that needs more to be won is passed over.


def first_seed_of_level(
    start: int, level: str, rules: Rules, on_progress: OnProgress = lambda: None
) -> int:
    """The first seed from `start` up whose deal can be won, and is of this level."""
    return next(
        s for s in count(start) if is_of_level(deal(shuffled_deck(s)), level, rules, on_progress)
    )


def is_of_level(
    board: Board, level: str, rules: Rules, on_progress: OnProgress = lambda: None
) -> bool:
    on_progress()
    if solve(board, rules, GLANCE).is_winnable is False or _grade(board, rules) != level:
        return False
    return bool(solve(board, rules, PROOF, on_progress).is_winnable)


def _grade(board: Board, rules: Rules) -> str:
    games = GAMES[rules.draw][: rules.passes][-1]
    if (rules.draw, rules.passes) == (3, 1):  # It wins too few such deals to tell them apart.
        rules = Rules(draw=3, passes=2)
    novice = Novice(board, rules)
    wins = sum(novice.wins() for _ in range(games))
    return "easy" if wins >= EASY_WINS else "medium" if wins else "hard"


DEAL_GLANCE = 100_000  # Enough to prove most lost deals lost.
DEAL_BUDGET = 1_000_000  # This decides which deal a seed gets, so it is the same in every build.


def first_winnable_seed(start: int, rules: Rules, on_progress: OnProgress = lambda: None) -> int:
    """The first seed that the plain search wins within its budget.

    A stronger search would win a few more, and so change the deals that people know by seed.
    """
    return next(
        s for s in count(start) if _is_plainly_won(deal(shuffled_deck(s)), rules, on_progress)
    )


def _is_plainly_won(board: Board, rules: Rules, on_progress: OnProgress) -> bool:
    if solve(board, rules, DEAL_GLANCE, on_progress).is_winnable is False:
        return False
    search = Search(encode(board, rules), shortcuts=False)
    while (is_won := search.run(SLICE)) is None and search.positions < DEAL_BUDGET:
        on_progress()
    return bool(is_won)
