"""A game that was valid when it was stored stays valid."""

import pytest

import game24
from cardkit import Mistake
from cardkit.play.replay import restored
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
        restored(game24.Game24, {"seed": 1, "rules": rules}, ["deal 3H 4D AS 9C"])
