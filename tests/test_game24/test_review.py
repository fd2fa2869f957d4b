import re

import pytest

import game24
from cardkit.play.wrapping import columns
from cardkit.saving import store

from harness import run
from sessions import dealt, reply_to, session_for

RIGHT, WRONG = "3*(4+1)+9", "3+4+1+9"


def review_of(lines, cards="3 4 1 9", **options):
    session = session_for(dealt(game24, 1, cards=cards, **options), stays=True)
    return reply_to(session, f"{lines}; review")


def test_each_decided_round_has_its_tries_its_time_and_the_solutions_not_found():
    now = [0]
    game = dealt(game24, 1, cards="1 2 3 4", rounds=3, chances=1)
    session = session_for(game, saves=True, clock=lambda: now[0])
    for now[0], line in [(4, "1*2"), (12.5, "4*3*2*1"), (20, "A+B+C-D"), (21, "A+B")]:
        session.send(line)
    assert run("game24 review").stdout == (
        "Round 1: 1 2 3 4, won, 12.5 s.\n"
        "  You found 4 * 3 * 2 * 1 = 24.\n"
        "  Other solutions: (2 + 1 + 3) * 4;  (4 + 2) * (3 + 1)\n"
        "Round 2: 9 9 2 4, lost, 7.5 s.\n"
        "  You tried 9 + 9 + 2 - 4 = 16.\n"
        "    Only the last entry had to change: 4 + 9 + 9 + 2 = 24.\n"
        "  Solution: 9 + 9 + 4 + 2\n"
    )
    assert not store.summaries("game24")[0].had_help


def test_a_win_has_the_wrong_tries_that_came_before_it():
    assert review_of(f"{WRONG}; impossible; {RIGHT}").split("\n")[1:5] == [
        "  You tried 3 + 4 + 1 + 9 = 17.",
        "    The first entry, 3 + 4, cannot lead to 24.",
        "  You wrongly said impossible.",
        "  You found 3 * (4 + 1) + 9 = 24.",
    ]


def test_a_good_start_is_carried_on_to_24():
    assert "\n    4 + 1 was a good start: 9 + 3 * (4 + 1) = 24.\n" in review_of("4+1+3+9; solve")


def test_a_race_says_who_tried_what():
    review = review_of(f"red {WRONG}; al pass; blue {RIGHT}", players="red,blue,al", rounds=1)
    assert re.search(
        r"by blue.\n  red tried .* = 17.\n.*\n  al passed.\n  blue found .* = 24.", review
    )


def test_a_round_with_a_wrong_try_is_the_last_to_be_shortened():
    review = review_of(WRONG + "; solve" * 12, rounds=12)
    assert "The first entry, 3 + 4, cannot lead to 24.\n" in review
    assert "given up. Solution: " in review


def test_a_hand_with_no_solution_blames_no_entry():
    assert review_of("1+1+1+1; impossible", "1 1 1 1").split("\n")[1:] == [
        "  You tried 1 + 1 + 1 + 1 = 4.",
        "  You rightly said impossible.",
        "  These cards cannot make 24.",
    ]


@pytest.mark.parametrize("players", [None, ["三郎" * 10, "w" * 20]])
@pytest.mark.parametrize("rounds", [1, 5, 11, 21, 40])
def test_a_review_fits_one_screen_and_each_round_on_it_has_its_wrong_try(rounds, players):
    game = dealt(game24, 5, cards="2 4 8 10", rounds=rounds, players=players)
    while game.result is None:
        if players:
            game.play(1)
        game.play("A/(B/(C/D))")
        game.play("solve")
    lines = reply_to(session_for(game, stays=True), "review").split("\n")
    assert len(lines) <= 22
    assert max(map(columns, lines)) <= 80
    shown = [int(number) for number in re.findall(r"Round (\d+):", "\n".join(lines))]
    assert shown == list(range(shown[0], rounds + 1))
    assert "\n".join(lines).count(" tried") == len(shown) >= min(rounds, 5)
    assert (lines[0] == f"The last {len(shown)} of {rounds} rounds:") == (len(shown) < rounds)
