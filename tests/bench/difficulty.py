"""Fits the costs of 24's difficulty rating to people's solving times, and cross-validates them."""

import csv

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import spearmanr

from game24.solving.difficulty import COSTS, difficulty, features, goes_negative
from game24.solving.solver import solutions

FOLDS = 5
RIDGE = 0.05


def run(table):
    """`table` is a CSV file with the columns `Puzzles` and `AMT (s)`, the median time."""
    with open(table, newline="") as file:
        rows = list(csv.DictReader(file))
    hands = [tuple(map(int, row["Puzzles"].split())) for row in rows]
    times = np.log([float(row["AMT (s)"]) for row in rows])
    ways = [(i, w) for i, hand in enumerate(hands) for w in solutions(hand) if not goes_negative(w)]
    hand_of = np.array([i for i, _ in ways])
    amounts = np.zeros((len(ways), len(COSTS)))
    for row, (_, way) in enumerate(ways):
        for name, amount in features(way):
            amounts[row, list(COSTS).index(name)] += amount

    def predicted(fitted):
        ease = np.bincount(hand_of, np.exp(-amounts @ fitted[2:]))
        return fitted[0] - fitted[1] * np.log(ease)

    def fit(chosen):
        def misses(fitted):
            return np.r_[(predicted(fitted) - times)[chosen], RIDGE * fitted[2:]]

        start = np.r_[2, 0.15, np.zeros(len(COSTS))]
        return least_squares(misses, start, loss="soft_l1", f_scale=0.1).x

    fold, held_out = np.arange(len(hands)) % FOLDS, np.zeros(len(hands))
    for k in range(FOLDS):
        held_out[fold == k] = predicted(fit(fold != k))[fold == k]
    shipped = spearmanr(list(map(difficulty, hands)), times)[0]
    print(f"Spearman on {len(hands)} hands, {FOLDS}-fold: {spearmanr(held_out, times)[0]:.3f}")
    print(f"Spearman of the shipped costs: {shipped:.3f}")
    scale, power, *costs = fit(fold >= 0)
    print(f"Fitted: SECONDS {np.exp(scale):.2f}, POWER {power:.3f}")
    for name, cost in zip(COSTS, costs, strict=True):
        print(f"  {name}: {cost:.2f}")
