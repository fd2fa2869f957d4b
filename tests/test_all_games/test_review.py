"""Reviews, typed and of stored games."""

import re
import time

import pytest

import game24
import rummy
import solitaire
from cardkit import format_cards
from cardkit.saving import store

from harness import GAMES, play, run
from sessions import dealt, reply_to, session_for


def fits_one_screen(text):
    lines = text.rstrip("\n").split("\n")
    return len(lines) <= 22 and all(len(line) <= 80 and line == line.rstrip() for line in lines)


def test_the_last_line_at_a_terminal_says_how_to_review():
    assert play("game24 --seed 1", "solve").endswith("\nTo review this game: game24 review 1\n")
    assert "review" not in run("game24 --seed 1", "solve\n").stdout


@pytest.mark.parametrize("game", GAMES)
def test_with_nothing_to_review(game):
    for number, cause in ("", "no .* games are stored"), ("3", "there is no .* game 3"):
        done = run(f"{game} review {number}")
        assert (done.returncode, bool(re.search(cause, done.stderr))) == (2, True)


@pytest.mark.parametrize("package", [game24, rummy])
def test_a_typed_review_waits_for_the_end_and_is_the_stored_one(package):
    session = session_for(game := dealt(package, 3), saves=True, stays=True)
    assert reply_to(session, "review") == "Error: a review comes once the game is decided"
    while game.result is None:
        session.send(str(game.legal_moves()[0]))
    review = reply_to(session, "review")
    assert run(f"{game.program} review").stdout == f"{review}\n"
    assert fits_one_screen(review)
    assert not store.summaries(game.program)[0].had_help


def test_rummy_that_can_be_resumed_shows_no_hidden_card():
    session = session_for(game := dealt(rummy, 5), saves=True)
    for _ in range(6):
        session.send(str(game.legal_moves()[0]))
    review = run("rummy review 1").stdout
    named = re.findall(r"\b(?:10|[2-9AJQK])(?:[HDCS]\b| of .)", review)
    hidden = game.view.unseen()
    assert named
    assert not set(named) & {*format_cards(hidden).split(), *(card.name for card in hidden)}
    assert store.summaries("rummy")[0].had_help


def test_solitaire_is_reviewed_at_any_time_as_help():
    session = session_for(game := dealt(solitaire, 42), saves=True)
    reply_to(session, "3;" * 23 + "3")
    assert not store.summaries("solitaire")[-1].had_help
    review = run("solitaire review").stdout
    assert re.match(r"The game was lost at move \d+: you flipped\.\n", review)
    session.send("AC")
    assert [(s.had_help, s.origin) for s in store.summaries("solitaire")][-1] == (True, None)
    assert reply_to(session, "review").split("\n")[0] == review.split("\n")[0]
    assert game.had_help


@pytest.mark.parametrize(
    ("seed", "verdict"), [(42, "No move lost the game."), (46, "The deal could not be won.")]
)
def test_solitaire_counts_only_the_line_that_stands(seed, verdict):
    review = reply_to(session_for(dealt(solitaire, seed)), "3;" * 24 + "restart; review")
    assert review.split("\n")[0] == verdict


def test_the_latest_game_is_the_one_played_last():
    first, second = (session_for(dealt(game24, seed), saves=True) for seed in (1, 2))
    first.send("A+B"), second.send("solve")
    time.sleep(0.02)  # Windows' clock is this coarse.
    first.send("solve")
    assert store.latest("game24") == 1


def test_24_owns_up_to_hints():
    session = session_for(dealt(game24, 1), stays=True)
    assert ", won, 3 hints." in reply_to(session, "h; ok; h; ok; h; ok; review")
