import re
import time
from datetime import date

import pytest

import game24
import rummy
import solitaire
from cardkit.saving import stats, store
from cardkit.saving.report import report

from harness import run
from sessions import dealt, reply_to, session_for, solved


def start(seed, **options):
    return session_for(dealt(game24, seed, **options), saves=True)


def resume(number):
    return session_for(store.load(game24.Game24, number), saves=True, number=number)


def win(session):
    while session.game.result is None:
        session.send(str(game24.hint(session.game.view) or "restart"))


def play(results, first_seed=0):
    """A game of 24 for each letter: won, helped, lost or unfinished."""
    for seed, result in enumerate(results, first_seed):
        session = start(seed)
        session.send({"w": "look", "h": "hint", "l": "solve", "u": "A+B"}[result])
        if result in "wh":
            win(session)


def figures(category="", program="game24"):
    [row] = stats.by_category(stats.counted_once(store.summaries(program)))[category].values()
    return row


@pytest.mark.parametrize(
    ("results", "played", "won", "unaided", "streak", "best"),
    [
        ("whlw", 4, 3, 2, 1, 2),
        ("wwu", 3, 2, 2, 2, 2),
        ("wwuw", 4, 3, 3, 1, 2),
        ("wwl", 3, 2, 2, 0, 2),
        ("u", 1, 0, 0, 0, 0),
    ],
)
def test_counts_and_streaks(results, played, won, unaided, streak, best):
    play(results)
    assert figures()[:5] == (played, won, unaided, streak, best)
    lines = run("game24 stats").stdout.split("\n")
    assert lines[0] == f"Played: {played}   Won: {won}"
    assert re.match(
        rf"1 round, 3 chances +{played} +{won} +\d+% +{unaided} +{streak} \({best}\)", lines[3]
    )


def test_later_play_never_rewrites_a_streak():
    play("wwuww")
    session = resume(3)
    session.send("undo")
    assert figures()[1:5] == (4, 4, 2, 2)
    win(session)
    assert figures()[1:5] == (5, 4, 2, 2)


def test_a_game_under_other_rules_does_not_end_a_streak():
    play("wu")
    win(start(9, chances=1))
    win(resume(2))
    assert stats.by_category(store.summaries("game24"))[""]["1 round, 3 chances"].streak == 2


def test_a_game_that_was_split_counts_once_and_as_first_decided():
    play("uu")
    for session in [resume(2) for _ in range(4)]:
        win(session)
    first, second = resume(1), resume(1)
    first.send("restart"), second.send("solve")
    time.sleep(0.02)  # Windows' clock is this coarse.
    win(first)
    assert (len(store.summaries("game24")), figures()[:5]) == (6, (2, 1, 1, 1, 1))


def test_help_in_one_branch_is_help_in_all():
    play("u")
    first, second = resume(1), resume(1)
    first.send("restart")
    assert "Error" not in reply_to(second, "C+D") + reply_to(second, "restart; hint")
    win(first)
    assert [(game.result, game.had_help) for game in store.summaries("game24")] == [
        ("won", False),
        (None, True),
    ]
    assert figures()[:3] == (1, 1, 0)


def test_the_best_time_and_fewest_moves_are_those_of_unaided_wins():
    now = [0]
    for seed, lines, seconds in (1, "solve", 1), (2, "hint", 2), (3, "A+B; restart", 60):
        session = session_for(dealt(game24, seed), saves=True, clock=lambda: now[0])
        now[0] += seconds
        reply_to(session, lines)
        win(session)
    assert [game.moves for game in store.summaries("game24")] == [0, 3, 4]
    assert (figures().best_time, figures().fewest_moves) == (60, 4)


def test_practice_is_a_deal_given_by_hand_or_played_before():
    start(1).send("hint")
    win(start(1)), win(start(2, chances=3)), win(start(None, cards="3 4 1 9"))
    games = store.summaries("game24")
    assert [game.category for game in games] == ["", "practice", "", "practice"]
    assert figures()[:3] == (2, 1, 1)


def test_solitaire_has_categories_a_bank_a_best_time_and_fewest_moves():
    now = [0]

    def sit(game, **settings):
        return session_for(game, saves=True, clock=lambda: now[0], **settings)

    moves = solved(dealt(solitaire, 42)).moves
    session = sit(dealt(solitaire, 42, scoring="vegas"))
    now[0] += 30
    session.send(str(moves[0]))
    now[0] += 20
    session.leave()
    now[0] += 9999
    session = sit(store.load(solitaire.Solitaire, 1), number=1)
    now[0] += 50
    reply_to(session, ";".join(map(str, moves[1:])))
    assert figures(program="solitaire")[5:] == (208, 100, len(moves))
    for seed, options in enumerate([{}, {"winnable": True}, {"level": "easy"}, {"deck": "..."}]):
        sit(dealt(solitaire, 1000 * seed, scoring="vegas", **options)).send("3")
    categories = [game.category for game in store.summaries("solitaire")]
    assert categories == ["", "", "winnable", "easy", "practice"]
    assert "\nVegas bank: 52   In practice: -52\n" in report(solitaire.Solitaire, plain=False)
    assert "score" not in report(solitaire.Solitaire, False) + report(solitaire.Solitaire, True)


def test_a_score_that_differs_from_win_to_win_has_its_best():
    play("ww")
    told = f"streak 2, best streak 2, best score {figures().best_score}, best time 0:00"
    assert told in report(game24.Game24, plain=True)


def test_a_race_between_players_is_only_played():
    session = start(None, cards="3 4 1 9", players="red,blue", rounds=1)
    reply_to(session, "red; 3*(4+1)+9")
    assert session.game.is_over
    assert report(game24.Game24, plain=False).split()[:5] == ["Played:", "1", "Won:", "0", "Played"]
    assert report(game24.Game24, plain=True).endswith("2 players, own cards: played 1.")
    win(start(1, rival="slow", rounds=1))
    assert report(game24.Game24, plain=False).startswith("Played: 2   Won: 1\n")


@pytest.mark.parametrize(
    ("days", "runs"),
    [
        ("20261231 20270101 20270102", (3, 3)),
        ("20261231 20270101 20270101", (2, 2)),
        ("20261229 20261230 20261231", (0, 3)),
        ("20261230 20261231 20270102", (1, 2)),
    ],
)
def test_the_daily_run(days, runs):
    for day in map(int, days.split()):
        session_for(dealt(game24, day * 1000), saves=True, day=day).send("solve")
    assert stats.daily_runs(store.summaries("game24"), date(2027, 1, 2)) == runs


def test_five_rule_sets_fit_one_screen():
    rule_sets = [
        (3, 3, "standard"),
        (1, 2, "vegas"),
        (3, None, "vegas"),
        (1, None, "standard"),
        (1, 3, "standard"),
    ]
    for number, (draw, passes, scoring) in enumerate(rule_sets):
        for seed, winnable in [(number, False), (number, False), (100 * number + 50, True)]:
            game = dealt(
                solitaire, seed, draw=draw, passes=passes, scoring=scoring, winnable=winnable
            )
            session_for(game, saves=True).send("3")
    lines = run("solitaire stats").stdout.splitlines()
    assert len(lines) <= 23
    assert not [line for line in lines if len(line) > 80 or line.endswith(" ")]
    assert "Draw 3, 3 passes: played 1, won 0, rate 0%" in run("solitaire stats --plain").stdout


def test_a_split_of_an_older_game_does_not_make_a_later_one_late():
    play("uu")
    for session in [resume(1), resume(1)]:
        session.send("solve")
    win(resume(2))
    assert figures().streak == 1


def test_the_same_deck_in_another_game_is_no_practice():
    session_for(dealt(rummy, 42), saves=True).send("pack")
    session_for(dealt(solitaire, 42), saves=True).send("3")
    assert store.summaries("solitaire")[0].category == ""


def test_the_best_time_is_that_of_a_win_up_to_its_last_move():
    now = [0]
    for seed, seconds in (1, 5), (2, 60):
        session = session_for(dealt(game24, seed), saves=True, stays=True, clock=lambda: now[0])
        now[0] += seconds
        session.send("solve") if seed == 1 else win(session)
        now[0] += 100
        session.send("look")
    assert figures().best_time == session.seconds == 60
