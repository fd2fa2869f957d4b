"""A game that was valid when it was stored stays valid."""

import pytest

import game24
from cardkit import Mistake
from cardkit.saving import store

from sessions import dealt, reply_to, session_for


def test_a_new_word_and_lower_limits_leave_a_stored_race_whole(monkeypatch):
    options = {"players": "red,blue,magenta", "rounds": 4, "highest": 7, "level": "easy"}
    reply_to(session := session_for(dealt(game24, 1, **options), saves=True), "solve; red; A+B")
    for name, value in [
        ("names._TAKEN", {"red"}),
        ("names.LONGEST", 4),
        ("names.MOST", 2),
        ("rules.MOST_ROUNDS", 3),
        ("rules.MOST_ROUNDS_AT_A_LEVEL", 3),
        ("rules.LEAST_HIGHEST", 8),
        ("rules.CHANCES", 2),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(f"game24.{name}", value)
            with pytest.raises(Mistake):
                game24.new_game(1, **options, chances=3)
            game = store.load(game24.Game24, 1)
            assert (game.rules, game.view) == (session.game.rules, session.game.view)
            assert "Round 1 of 4" in reply_to(session_for(game), "solve; red; new")


@pytest.mark.parametrize(
    "rules",
    [
        {"chances": 0},
        {"rounds": "3"},
        {"rounds": 2000},
        {"rounds": 9, "highest": 2},
        {"highest": 0},
        {"level": "fiendish"},
        {"rival": "quick"},
        {"players": ["red", "red"]},
        {"players": ["red", "\x1b[2J"]},
    ],
    ids=ascii,
)
def test_rules_that_cannot_be_played_are_damage(rules):
    with pytest.raises(Mistake):
        game24.Game24.restored({"seed": 1, "rules": rules}, ["deal 3H 4D AS 9C"])


def as_2_0_stored_it(record, **rules):
    usual = {"chances": 3, "level": None, "any_hand": False, "own_cards": False, "highest": 13}
    setup = {"seed": 1, "rules": usual | {"players": [], "rival": None} | rules}
    return session_for(game24.Game24.restored(setup, record.split("; ")), stays=True)


def test_a_race_with_hints_a_late_undo_and_a_player_called_pass_plays_on():
    session = as_2_0_stored_it(
        "deal 9S 9C 2C 4H; 1; hint; A + B; hint; C + D; hint; E + F; "
        "deal 3D 8H 7D 2S; 2; A + B; undo; undo; 1; A + B",
        rounds=3,
        players=["pass", "blue"],
    )
    assert reply_to(session, "pass").startswith("pass is out of this hand.")
    assert "Final score: pass 1   blue 0" in reply_to(session, "solve; pass; solve")
    assert "Round 1: 9 9 2 4, won by pass, 3 hints." in reply_to(session, "review")


def test_a_race_with_a_hint_against_the_rival_plays_on():
    session = as_2_0_stored_it("deal 9S 9C 2C 4H; hint; A + B", rounds=2, rival="slow")
    assert "The point goes to you." in reply_to(session, "C + D; E + F")
    assert session.game.had_help


def test_a_name_that_has_become_a_command_still_calls():
    session = as_2_0_stored_it("deal 9S 9C 2C 4H", rounds=1, players=["moves", "blue"])
    assert "The point goes to moves." in reply_to(session, "moves; 9+9+2+4")
