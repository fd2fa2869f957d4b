"""Solitaire's coach: how often fair hints win, how the levels differ, and what it all costs."""

from time import process_time

from timing import report

from cardkit.interval import share_with_interval
from cardkit.play.game import LEVELS
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.coach.hint import advise
from solitaire.coach.levels import first_seed_of_level, is_of_level
from solitaire.coach.review import review
from solitaire.rules import Rules, after
from solitaire.solver.portfolio import solve
from solitaire.view import view_of

from beginner import beginners_game

FIRST_SEED = 700_001  # Nothing was tuned on these.
DEALS, TIMED_DEALS, WAITS = 3000, 100, 10
REFEREE_POSITIONS = 10_000


def run():
    for rules in (Rules(3, None), Rules()):
        shares(rules, {seed: is_won(seed, rules) for seed in range(FIRST_SEED, FIRST_SEED + DEALS)})
        costs(rules)
    waits()


def is_won(seed, rules):
    """Whether hints win a deal. To save time, a game stops once the solver proves it lost."""
    board, stage = deal(shuffled_deck(seed)), None
    while hint := advise(view_of(board, rules)):
        board = after(hint.move, board, rules)
        if (board.cards_face_down, board.pass_number) != stage:
            stage = board.cards_face_down, board.pass_number
            if solve(board, rules, REFEREE_POSITIONS).is_winnable is False:
                break
    return board.is_won


def shares(rules, results):
    for level in (None, *LEVELS):
        seeds = [
            s for s in results if not level or is_of_level(deal(shuffled_deck(s)), level, rules)
        ]
        share = share_with_interval(sum(map(results.get, seeds)) / len(seeds), len(seeds))
        print(f"{rules}, {level or 'all'}: won {share} of {len(seeds)}")


def costs(rules):
    """Whole games, with a hint asked for afresh before every move."""
    hints, games = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + TIMED_DEALS):
        board, start = deal(shuffled_deck(seed)), process_time()
        while hint := cpu_timed(hints, advise, view_of(board, rules)):
            board = after(hint.move, board, rules)
        games.append(process_time() - start)
    report(f"{rules}, a hint", hints)
    report(f"{rules}, a game ({sum(seconds > 1 for seconds in games)} over a second)", games)


def waits():
    """Finding a level, and reviewing a beginner's game, under six rule sets."""
    finding, reviewing = [], []
    for rules in (Rules(draw, passes) for draw in (3, 1) for passes in (1, 3, None)):
        for seed in range(FIRST_SEED, FIRST_SEED + 1000 * WAITS, 1000):
            for level in LEVELS:
                cpu_timed(finding, first_seed_of_level, seed, level, rules)
            cpu_timed(reviewing, review, *beginners_game(seed, rules), rules)
    report("a level", finding)
    report("a review", reviewing)


def cpu_timed(seconds, action, *arguments):
    start = process_time()
    result = action(*arguments)
    seconds.append(process_time() - start)
    return result
