"""The Klondike solver: its speed, and the length of its lines."""

import statistics
from collections import Counter
from time import process_time

from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solver import lines, portfolio
from solitaire.solver.lines import winning_line

FIRST_SEED = 700_001  # Nothing was tuned on these.
DEALS = {Rules(3, 3): 1000, Rules(3, None): 3000, Rules(1, 1): 300, Rules(1, None): 3000}
LINES = 10


def run():
    for rules, deals in DEALS.items():
        start, verdicts, wins = process_time(), Counter(), []
        for seed in range(FIRST_SEED, FIRST_SEED + deals):
            board = deal(shuffled_deck(seed))
            verdict = portfolio.solve_within(board, rules, 1)
            verdicts[verdict.is_winnable] += 1
            if verdict.is_winnable and len(wins) < LINES:
                wins.append((verdict.steps, board))
        mean = 1000 * (process_time() - start) / deals
        print(f"{rules}: {verdicts[True]} won, {verdicts[None]} unknown, {mean:.1f} ms a deal")
        for width in (lines.NARROW, lines.WIDE):
            start = process_time()
            moves = statistics.median(len(winning_line(*win, rules, width)) for win in wins)
            mean = 1000 * (process_time() - start) / len(wins)
            print(f"  a beam of {width}: median {moves} moves, {mean:.0f} ms a line")
