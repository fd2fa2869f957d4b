"""Solitaire's coach: how often fair hints win, how the levels differ, and what it all costs."""

from time import process_time

from timing import report

from cardkit.play.game import LEVELS
from cardkit.play.words import share_with_interval
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules, after
from solitaire.solving.fair import advise
from solitaire.solving.levels import first_seed_of_level, is_of_level
from solitaire.solving.review import review
from solitaire.view import view_of

from careless import careless_game

FIRST_SEED = 700_001  # Nothing was tuned on these.
DEALS = 3000
SAMPLES = 20


def run():
    for rules in (Rules(3, None), Rules()):
        hints(rules, range(FIRST_SEED, FIRST_SEED + DEALS))
    waits()


def hints(rules, seeds):
    """Obey a hint that is asked for afresh before every move."""
    hint_seconds, game_seconds, results = [], [], {name: [] for name in ("all", *LEVELS)}
    for seed in seeds:
        board = start = deal(shuffled_deck(seed))
        began = process_time()
        while hint := cpu_timed(hint_seconds, advise, view_of(board, rules)):
            board = after(hint.move, board, rules)
        game_seconds.append(process_time() - began)
        for name in ("all", *(level for level in LEVELS if is_of_level(start, level, rules))):
            results[name].append(board.is_won)
    for name, won in results.items():
        if won:
            share = share_with_interval(sum(won) / len(won), len(won))
            print(f"{rules}, {name}: won {share} of {len(won)}")
    report("a hint", hint_seconds)
    report("a game", game_seconds)
    print(f"games over a second: {sum(seconds > 1 for seconds in game_seconds)}")


def waits():
    """Finding a level, and reviewing a careless game, under each rule set."""
    for rules in (Rules(draw, passes) for draw in (3, 1) for passes in (1, 3, None)):
        finding, reviewing = [], []
        for seed in range(FIRST_SEED, FIRST_SEED + 1000 * SAMPLES, 1000):
            for level in LEVELS:
                cpu_timed(finding, first_seed_of_level, seed, level, rules)
            cpu_timed(reviewing, review, *careless_game(seed, rules), rules)
        report(f"{rules}, a level", finding)
        report(f"{rules}, a review", reviewing)


def cpu_timed(seconds, action, *arguments):
    start = process_time()
    result = action(*arguments)
    seconds.append(process_time() - start)
    return result
