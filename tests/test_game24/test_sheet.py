"""`game24 sheet`, and --max."""

import re

import pytest

import game24
from game24.solving.difficulty import is_of_level

from harness import run
from sessions import dealt


def test_a_sheet_has_different_puzzles_and_a_key_that_wins():
    output = run("game24 sheet --seed 1 --level easy --max 9").stdout
    page, key = output.split("\fAnswers\n")
    puzzles = re.findall(r"(?m)^[ \d]\d\.((?:   \d){4})$", page)
    hands = {tuple(sorted(map(int, puzzle.split()))) for puzzle in puzzles}
    assert len(hands) == 20
    assert all(is_of_level(hand, "easy") for hand in hands)
    assert page.count("\n") <= 60
    for puzzle, answer in zip(puzzles, key.splitlines(), strict=True):
        assert answer[5:] == str(game24.solutions(puzzle)[0])
        game = dealt(game24, cards=puzzle)
        game.play(answer[5:])
        assert game.result == "won"
    assert output == run("game24 sheet --seed 1 --level easy --max 9").stdout


@pytest.mark.parametrize("command", ["sheet --count", "--seed 1 --rounds"])
def test_asking_for_more_hands_than_exist_says_how_many_there_are(command):
    rows = run("game24 solve --all --max 6").stdout.splitlines()
    solvable = sum(row.split("\t")[1] != "0" for row in rows)
    assert len(rows) == 126
    done = run(f"game24 {command} {solvable + 1} --max 6")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"only {solvable} different hands" in done.stderr
    assert run(f"game24 {command} {solvable} --max 6", "solve\n" * solvable).returncode == 0


def test_max_deals_no_higher_card():
    game = dealt(game24, 1, rounds=60, highest=7)
    while game.result is None:
        game.play("solve")
    assert {card.rank for played in game.rounds for card in played.hand} == set(range(1, 8))
