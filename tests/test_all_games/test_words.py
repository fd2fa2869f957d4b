"""The words that all three games share."""

import re

import pytest

import game24
import rummy
import solitaire

from harness import GAMES, play, run
from sessions import dealt, reply_to, session_for, written

PACKAGES = {"game24": game24, "rummy": rummy, "solitaire": solitaire}
each_game = pytest.mark.parametrize("name", GAMES)


def new_session(name, seed=42, **settings):
    return session_for(dealt(PACKAGES[name], seed), **settings)


@each_game
@pytest.mark.parametrize("word", ["look", "board", "hand", "cards"])
def test_look_shows_the_table_again(name, word):
    session = new_session(name)
    table = session.send(word)
    assert table == session.opening()[-len(table) :]
    assert not session.game.is_touched


@each_game
def test_moves_can_each_be_typed_and_are_no_help(name):
    output = run(f"{name} --seed 42", "moves\n").stdout
    moves = re.search(r": moves\n(.*)\n.*: quit\n", output.split("\nGAME")[0] + "\n", re.DOTALL)[1]
    moves = [line for line in moves.split("\n") if line]
    assert moves == list(map(str, new_session(name).game.legal_moves()))
    for move in moves:
        session = new_session(name)
        reply_to(session, f"moves; {move}")
        assert move in written(session.game)
        assert not session.game.had_help


@each_game
def test_ok_plays_only_the_hint_that_was_just_given(name):
    session, refusal = new_session(name), "Error: there is no hint to play; type hint first"
    assert reply_to(session, "ok") == refusal
    hint = reply_to(session, "h").split("\n")[0].removeprefix("Hint: ")
    assert reply_to(session, "look; junk; ok; ok") == refusal
    assert written(session.game)[-2:] == ["hint", hint]


@each_game
def test_new_deals_the_next_seed_and_leaves_a_game_to_resume(name):
    reply = play(f"{name} --seed 42", "hint", "ok", "new")
    assert reply.startswith(f"new\nSeed: 43\nThe last game is saved. To go on: {name} --resume 1\n")
    assert run(f"{name} --resume").stdout.startswith("Seed: 42\n")
    fresh = run(f"{name} --seed 43").stdout
    assert run(f"{name} --seed 42", "new\n").stdout.endswith(f"new\n{fresh}")


@pytest.mark.parametrize(
    "options",
    [
        "game24 --rounds 2 --level hard --any --chances 1",
        "rummy --opponent expert --jokers 2 --ace-high",
        "solitaire --winnable --passes 5 --scoring vegas --no-decks",
    ],
)
def test_new_keeps_the_rules(options):
    _, _, output = run(f"{options} --seed 42", "new\n").stdout.partition(": new\n")
    first = int(run(f"{options} --seed 42").stdout.split()[1])
    assert output == run(f"{options} --seed {first + 1}").stdout


@each_game
def test_typed_stats_are_the_subcommands(name):
    reply = play(f"{name} --seed 42", "hint", "ok", "stats")
    assert run(f"{name} stats").stdout in reply


@each_game
def test_help_fits_the_screen_and_leads_back_to_the_table(name):
    lines = reply_to(new_session(name), "?").split("\n")
    assert len(lines) <= 22
    assert max(map(len, lines)) <= 80
    assert "look" in lines[-1]


def test_one_letter_words():
    session = new_session("solitaire")
    reply_to(session, "F; u; a; q")
    assert (written(session.game), session.has_left) == (["3", "undo 1", "1 AC"], True)


def test_a_terminal_packs_only_a_long_listing():
    assert play("solitaire --seed 42", "moves").startswith("moves\n1 AC\n2 6S 2\n3\n")
    assert play("game24 --seed 42", "moves").count("\n") < 8
