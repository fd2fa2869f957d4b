"""The words at solitaire's prompt."""

import pytest

import solitaire

from harness import ROOT, keys_of, split_transcripts
from sittings import driver_for, reply_to, written


def seated(seed=42, **settings):
    return driver_for(solitaire.new_game(seed), **settings)


def dead(**settings):
    [(_, screen)] = split_transcripts((ROOT / "tests/transcripts/solitaire-lost.txt").read_text())
    driver = driver_for(solitaire.new_game(43, draw=1, passes=1, scoring="vegas"), **settings)
    for line in keys_of(screen).splitlines():
        if driver.game.result is None:
            driver.send(line)
    return driver


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("pile 3", "Pile 3: 2 face down, then KH."),
        ("6S 7D; pile 1", "Pile 1: empty."),
        ("pile 1 to pile 2; pile 2", "Pile 2: 1 face down, then 7D 6S."),
        ("pile 8", "Error: there is no pile '8'; the piles are 1 to 7"),
        ("pile", "Discards, from the top: none"),
        ("3; pile", "Discards, from the top: 9D 10S 5H"),
    ],
)
def test_pile_says_what_is_there(lines, reply):
    assert reply_to(seated(), lines) == reply


def test_auto_all_sends_up_what_can_go_as_one_move():
    driver = seated()
    assert reply_to(driver, "3; 3; auto all; auto all").startswith("Error: no card can go up")
    assert written(driver.game) == ["3", "3", "1 AC, 1 2C, 1 AH"]
    assert "Score: 0" in reply_to(driver, "undo")


def test_auto_finishes_a_game_whose_piles_are_face_up():
    driver = seated()
    for move in solitaire.solve(driver.game).moves:
        if driver.game.board.cards_face_down:
            driver.send(str(move))
    assert reply_to(driver, "auto").endswith("YOU WIN! Final score: 520")


@pytest.mark.parametrize(
    ("lines", "had_help"),
    [
        ("3; AC; auto; pile; help", False),
        ("3; undo", True),
        ("3; restart", True),
        ("hint", True),
        ("solve", True),
    ],
)
def test_what_counts_as_help(lines, had_help):
    reply_to(driver := seated(), lines)
    assert driver.game.had_help == had_help


def test_a_dead_board_is_lost_until_it_is_undone():
    driver = dead()
    assert (driver.game.result, driver.game.is_over) == ("lost", False)
    driver.send("undo")
    assert driver.game.result is None
