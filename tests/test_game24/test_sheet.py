"""`game24 sheet`, and --max."""

import re

import pytest

import game24
from game24.solving.difficulty import difficulty

from harness import run
from sessions import dealt


def test_a_sheet_has_different_puzzles_and_a_key_that_wins():
    output = run("game24 sheet --seed 1 --level easy --max 9").stdout
    page, key = re.split(r"\fAnswers.*\n", output)
    puzzles = re.findall(r"(?m)^[ \d]\d\.((?:   \d){4})$", page)
    hands = {tuple(sorted(map(int, puzzle.split()))) for puzzle in puzzles}
    assert len(hands) == 20
    assert all(difficulty(hand) < 7.3 for hand in hands)
    assert page.count("\n") <= 60
    for puzzle, answer in zip(puzzles, key.splitlines(), strict=True):
        assert answer[5:] == str(game24.solutions(puzzle)[0])
        game = dealt(game24, cards=puzzle)
        game.play(answer[5:])
        assert game.result == "won"
    assert output == run("game24 sheet --seed 1 --level easy --max 9").stdout


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("", "Level: any   Highest card: 13"),
        ("--level hard --max 8", "Level: hard   Highest card: 8"),
    ],
)
def test_both_pages_have_the_settings_and_seed_that_make_them_again(options, settings):
    output = run(f"game24 sheet --count 3 {options}").stdout
    assert output.startswith("Name: ___")
    seed, same = re.findall(rf"{settings}   Seed: (\d+)\n", output)
    assert output.split("\f")[1].startswith(f"Answers   {settings}   Seed: {seed}\n")
    assert run(f"game24 sheet --count 3 {options} --seed {same}").stdout == output


def test_just_the_puzzles_that_need_a_fraction_are_marked():
    page = run("game24 sheet --count 1362 --seed 1").stdout.split("\f")[0]
    marked = [sorted(map(int, row.split())) for row in re.findall(r"\d\.(.*)   \(F\)\n", page)]
    assert len(marked) == 16
    assert [3, 3, 8, 8] in marked
    assert "\n(F) marks a puzzle that needs a fraction" in page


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
