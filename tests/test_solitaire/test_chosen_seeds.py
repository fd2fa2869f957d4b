"""The deal that each seed gets from --winnable and --level. People share these, so none may change.

The seeds were recorded from release 2.0.0. Never record them again.
"""

import pytest

import solitaire
from cardkit.shuffle import daily_seed
from solitaire.coach.levels import first_daily_seed
from solitaire.rules import Rules

from harness import run

STARTS = range(0, 1200, 100)
# By the draw and the passes, the seed that is chosen from each of the starts.
CHOSEN = {
    (3, 3): {
        "winnable": [0, 100, 200, 300, 400, 500, 600, 703, 800, 900, 1001, 1100],
        "easy": [8, 103, 200, 316, 402, 500, 604, 715, 820, 901, 1002, 1112],
        "medium": [2, 111, 204, 304, 405, 511, 610, 704, 803, 900, 1003, 1109],
        "hard": [0, 100, 202, 300, 400, 501, 600, 703, 800, 906, 1001, 1100],
    },
    (3, None): {
        "winnable": [0, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1001, 1100],
        "easy": [8, 103, 204, 305, 402, 500, 600, 709, 804, 900, 1002, 1112],
        "medium": [2, 102, 200, 300, 400, 502, 603, 703, 803, 901, 1001, 1100],
        "hard": [0, 100, 201, 302, 403, 503, 605, 700, 800, 904, 1004, 1103],
    },
    (1, 3): {
        "winnable": [0, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1001, 1100],
        "easy": [1, 103, 202, 305, 402, 506, 602, 705, 806, 900, 1001, 1104],
        "medium": [0, 102, 200, 300, 401, 500, 600, 703, 800, 901, 1004, 1100],
        "hard": [4, 100, 203, 302, 400, 503, 606, 707, 801, 909, 1006, 1102],
    },
    (1, None): {
        "winnable": [0, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1001, 1100],
        "easy": [5, 109, 202, 308, 402, 501, 602, 705, 806, 900, 1002, 1104],
        "medium": [0, 102, 200, 300, 401, 500, 600, 703, 800, 901, 1001, 1100],
        "hard": [10, 100, 201, 302, 400, 503, 603, 700, 801, 908, 1010, 1103],
    },
    (1, 1): {
        "winnable": [3, 100, 200, 304, 407, 505, 602, 708, 804, 901, 1001, 1100],
        "easy": [126, 126, 304, 304, 540, 540, 610, 728, 820, 1098, 1098, 1113],
        "medium": [30, 138, 283, 397, 425, 507, 614, 716, 813, 915, 1034, 1112],
        "hard": [3, 100, 204, 316, 407, 509, 602, 708, 804, 901, 1010, 1100],
    },
}


@pytest.mark.parametrize(("draw", "passes"), CHOSEN)
@pytest.mark.parametrize("wanted", ["winnable", "easy", "medium", "hard"])
def test_a_seed_keeps_its_deal(draw, passes, wanted):
    option = {"winnable": True} if wanted == "winnable" else {"level": wanted}
    games = [solitaire.new_game(start, draw=draw, passes=passes, **option) for start in STARTS]
    assert [game.seed for game in games] == CHOSEN[draw, passes][wanted]


@pytest.mark.parametrize(("draw", "passes"), CHOSEN)
def test_a_seed_keeps_its_deal_without_a_compiler(draw, passes, pure_python):
    """Plain Python is some eighty times slower, so each option is tried from one start."""
    rules = f"--draw {draw} --passes {passes or 'unlimited'}"
    for wanted, at in (("winnable", 10), ("easy", 6), ("medium", 1), ("hard", 2)):
        option = "--winnable" if wanted == "winnable" else f"--level {wanted}"
        done = run(f"solitaire --seed {STARTS[at]} {option} {rules}", **pure_python)
        assert done.stdout.startswith(f"Seed: {CHOSEN[draw, passes][wanted][at]}\n")


def test_pure_python_is_not_compiled(pure_python):
    assert "pure Python" in run("solitaire --version", **pure_python).stdout


# By the draw and the passes, the last three digits of the daily seed on 1 to 28 January 2027.
DAILY = {
    (3, 3): "0 0 0 0 0 3 0 2 3 0 0 0 3 0 0 0 2 0 0 1 1 0 0 6 1 0 0 0",
    (3, None): "0 0 0 0 0 0 0 1 1 0 0 2 0 0 0 0 0 0 0 1 1 0 0 1 1 0 0 0",
    (1, None): "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 1 1 0 0 0",
    (1, 1): "3 7 1 33 2 3 0 19 2 3 1 4 5 0 1 0 7 1 9 1 2 0 1 4 1 43 4 1",
}


@pytest.mark.parametrize(("draw", "passes"), DAILY)
def test_each_day_keeps_its_deal_and_it_can_be_won(draw, passes):
    seeds = [
        first_daily_seed(20270100000 + 1000 * day, Rules(draw, passes)) for day in range(1, 29)
    ]
    assert " ".join(str(seed % 1000) for seed in seeds) == DAILY[draw, passes]
    games = [solitaire.new_game(seed, draw=draw, passes=passes) for seed in seeds]
    assert all(solitaire.solve(game).is_winnable for game in games)


def test_the_daily_deal_is_the_same_without_a_compiler(pure_python):
    seed = first_daily_seed(daily_seed(), Rules(1, 2))
    done = run("solitaire --daily --draw 1 --passes 2", **pure_python)
    assert done.stdout.startswith(f"Seed: {seed}\n")
