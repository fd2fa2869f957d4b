"""Holds the Klondike solver against a table of known verdicts, and replays every win."""

import csv
from time import process_time

from cardkit import parse_deck
from solitaire.board import deal
from solitaire.rules import Rules, after
from solitaire.solver.lines import playable
from solitaire.solver.portfolio import solve_within

SECONDS = 1


def run(table):
    """`table` is a TSV file with the columns `deck`, `unlimited`, and either `three_passes`
    (for draw 3) or `one_pass` (for draw 1)."""
    with open(table, newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    limited, draw = ("three_passes", 3) if "three_passes" in rows[0] else ("one_pass", 1)
    for column, rules in ((limited, Rules(draw, draw)), ("unlimited", Rules(draw, None))):
        seconds = wrong = unknown = 0
        for row in rows:
            board, start = deal(parse_deck(row["deck"])), process_time()
            verdict = solve_within(board, rules, SECONDS)
            seconds += process_time() - start
            unknown += verdict.is_winnable is None
            wrong += verdict.is_winnable not in (None, row[column] == "winnable")
            if verdict.is_winnable:
                last_board, last_move = playable(verdict.steps, board, rules)[-1]
                assert after(last_move, last_board, rules).is_won
        print(f"{rules}: {len(rows)} deals, {wrong} wrong, {unknown} unknown, {seconds:.1f} s")
