"""`solitaire solve` and `survey`, and the options that choose a deal."""

import re
from collections import Counter
from itertools import count

import pytest

import solitaire
from cardkit import DECK, format_cards
from solitaire.survey import summary

from harness import Terminal, run

WON, LOST = 42, 46  # Seeds.


def test_survey_stops_cleanly_on_ctrl_c():
    with Terminal("solitaire survey --seeds 1-1000000000 --jobs 2") as terminal:
        terminal.read(until=r"\b3\t")
        terminal.press("\x03")
        assert "Winnable: " in terminal.read()
        assert terminal.status() == 130


def test_another_programs_deal_is_taken_everywhere():
    listing = run("solitaire --deck pysolfc:32001").stdout
    assert "Shuffled deck:\n2C,6S,5S,8H,JD,AC,4C,QC,7H,4S," in listing
    verdict = solitaire.solve(solitaire.new_game(deck="pysolfc:32001"))
    assert run("solitaire survey -", "pysolfc:32001").stdout.startswith(f"1\t{verdict}\t")


def test_winnable_skips_only_lost_deals():
    verdicts = (solitaire.solve(solitaire.new_game(seed)).is_winnable for seed in count(LOST))
    skipped = next(at for at, verdict in enumerate(verdicts) if verdict is not False)
    assert skipped > 0
    assert run(f"solitaire --winnable --seed {LOST}").stdout.startswith(f"Seed: {LOST + skipped}\n")


def test_the_exit_status_of_solve_is_its_verdict():
    assert run(f"solitaire solve --seed {WON}").returncode == 0
    done = run(f"solitaire solve --seed {LOST}")
    assert (done.stdout, done.returncode) == ("# unwinnable\n", 1)
    done = run("solitaire solve --seed 113726 --seconds 0.000001")
    assert (done.stdout, done.returncode) == ("# unknown\n", 3)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_level_prints_the_seed_that_it_chose(level):
    game = solitaire.new_game(7, level=level)
    assert run(f"solitaire --level {level} --seed 7").stdout.startswith(f"Seed: {game.seed}\n")
    assert solitaire.solve(solitaire.new_game(game.seed)).is_winnable


def test_a_fair_survey_is_played_and_not_solved():
    done = run("solitaire survey - --fair --draw 1", f"{format_cards(reversed(DECK))}\n")
    assert re.fullmatch(r"1\t(won|lost)\t[\d.]+\n", done.stdout)
    done = run(f"solitaire survey --seeds {LOST} --fair")
    assert done.stdout.startswith(f"{LOST}\tlost\t")
    assert "Won by fair hints: 0.0% (0.0 to 79.3) of 1 deal" in done.stderr


def test_a_summary_says_how_far_unknown_deals_could_move_the_share():
    assert summary(Counter(winnable=80, unwinnable=18, unknown=2)).splitlines() == [
        "Winnable: 80.0% (71.1 to 86.7) of 100 deals",
        "80 winnable, 18 unwinnable, 2 unknown",
        "If every unknown deal is winnable: 82.0% (73.3 to 88.3)",
    ]
