"""Solitaire's coach: how often fair hints win, how the levels differ, and what it all costs."""

from statistics import mean
from time import process_time

from timing import report

from cardkit.play.game import LEVELS
from cardkit.play.text import share_with_interval
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.coach.hint import advise
from solitaire.coach.levels import first_seed_of_level, is_of_level
from solitaire.coach.policy import next_move
from solitaire.coach.review import review
from solitaire.rules import Rules, after
from solitaire.view import view_of

from beginner import beginners_game

FIRST_SEED = 800_001  # Nothing was tuned on the seeds from here up.
DEALS = {Rules(1, None): 20_000, Rules(3, None): 2000, Rules(1, 3): 1000, Rules(): 2000}
TIMED_DEALS, WAITS = 30, 4


def run():
    for rules, deals in DEALS.items():
        seeds = range(FIRST_SEED, FIRST_SEED + deals)
        shares(rules, {seed: moves_to_win(seed, rules) for seed in seeds})
        costs(rules)
    waits()


def moves_to_win(seed, rules):
    """Count the moves in which hints win a deal. A lost deal has 0."""
    board, moves = deal(shuffled_deck(seed)), 0
    while move := next_move(view_of(board, rules)):
        board, moves = after(move, board, rules), moves + 1
    return moves if board.is_won else 0


def shares(rules, results):
    print(f"{rules}: {mean(filter(None, results.values())):.0f} moves a win")
    for level in (None, *LEVELS) if rules.draw == 3 else [None]:
        seeds = [
            s for s in results if not level or is_of_level(deal(shuffled_deck(s)), level, rules)
        ]
        share = share_with_interval(mean(results[seed] > 0 for seed in seeds), len(seeds))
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
