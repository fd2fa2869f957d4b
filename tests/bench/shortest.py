"""Holds the lines of `solitaire solve` against a table of the fewest moves."""

import csv
from statistics import mean
from time import process_time

import solitaire


def run(table):
    """`table` is a TSV file with the columns `deck`, `draw`, `passes` and `fewest_moves`."""
    with open(table, newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for draw in sorted({row["draw"] for row in rows}):
        excess, seconds = zip(*(measured(row) for row in rows if row["draw"] == draw), strict=True)
        print(
            f"draw {draw}: {len(excess)} deals, {excess.count(0)} the shortest, "
            f"mean {mean(excess):.2%} over, {sum(each > 0.1 for each in excess)} over 10%, "
            f"worst {max(excess):.0%}; mean {mean(seconds):.2f} s, worst {max(seconds):.2f} s"
        )


def measured(row):
    """The share by which the line is too long, and the CPU time of the verdict and the line."""
    passes = int(row["passes"]) if row["passes"].isdecimal() else row["passes"]
    game = solitaire.new_game(deck=row["deck"], draw=int(row["draw"]), passes=passes)
    start, fewest = process_time(), int(row["fewest_moves"])
    moves = len(solitaire.solve(game).moves)
    assert moves >= fewest, row["deck"]
    return moves / fewest - 1, process_time() - start
