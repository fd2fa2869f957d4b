"""Choosing a seed: the first whose deal can be won, or is of a level, or is the daily deal.

People share these seeds, so no choice may ever change. Every budget here is a number of positions,
and is the same with a compiler and without.
"""

from itertools import count

from cardkit.play.progress import report_progress
from cardkit.shuffle import shuffled_deck
from solitaire.board import Board, deal
from solitaire.coach.novice import Novice
from solitaire.rules import Rules
from solitaire.solver.encoding import encode
from solitaire.solver.portfolio import SLICE, solve
from solitaire.solver.search import Search

# The novice plays each deal so many times, by the draw and then for 1, 2, 3 and any more passes.
# Harsher rules give it more games, so that every level is common enough to find under all of them.
# Draw 3 with one pass is graded as if it had two.
GAMES = {1: (50, 20, 12, 8), 3: (150, 300, 150, 30)}
EASY_WINS = 8  # A deal that the novice wins less often is medium, and one it never wins is hard.

# A short search first screens out most of the lost deals, and a longer one must then prove a win.
LEVEL_SCREEN, LEVEL_PROOF = 2000, 100_000
WINNABLE_SCREEN, WINNABLE_PROOF = 100_000, 1_000_000
# The daily deal's seeds share one budget, so that plain Python finds it within three seconds.
DAILY_BUDGET, DAILY_LEAST = 120_000, 2000


def first_winnable_seed(start: int, rules: Rules) -> int:
    """The first seed from `start` up that the plain search wins within its budget.

    A stronger search would win a few more, and so change the deals that people know by seed.
    """
    return next(seed for seed in count(start) if _is_plainly_won(seed, rules))


def _is_plainly_won(seed: int, rules: Rules) -> bool:
    board = deal(shuffled_deck(seed))
    if solve(board, rules, WINNABLE_SCREEN).is_winnable is False:
        return False
    search = Search(encode(board, rules), plain=True)
    while (is_won := search.run(SLICE)) is None and search.positions < WINNABLE_PROOF:
        report_progress()
    return bool(is_won)


def first_daily_seed(start: int, rules: Rules) -> int:
    """The first seed from `start` up that is proved winnable. Each gets half of what is left."""
    seed, budget = start, DAILY_BUDGET
    while True:
        verdict = solve(deal(shuffled_deck(seed)), rules, max(budget // 2, DAILY_LEAST))
        if verdict.is_winnable:
            return seed
        seed, budget = seed + 1, budget - verdict.positions


def first_seed_of_level(start: int, level: str, rules: Rules) -> int:
    """The first seed from `start` up whose deal can be won, and is of this level."""
    return next(n for n in count(start) if is_of_level(deal(shuffled_deck(n)), level, rules))


def is_of_level(board: Board, level: str, rules: Rules) -> bool:
    report_progress()
    if solve(board, rules, LEVEL_SCREEN).is_winnable is False or _grade(board, rules) != level:
        return False
    return bool(solve(board, rules, LEVEL_PROOF).is_winnable)


def _grade(board: Board, rules: Rules) -> str:
    """A deal's level, by how often the novice wins it."""
    games = GAMES[rules.draw][min(rules.passes or 4, 4) - 1]
    if (rules.draw, rules.passes) == (3, 1):
        rules = rules._replace(passes=2)  # With one pass it wins too few deals to tell them apart.
    novice = Novice(board, rules)
    wins = sum(novice.wins() for _ in range(games))
    if wins >= EASY_WINS:
        return "easy"
    return "medium" if wins else "hard"
