"""The 24 game in its real window, by the window's own events."""

import pytest

import game24
from cardkit.saving import store

from sessions import dealt, written

CARDS = "3H 4D AS 9C"
PLUS, MINUS, TIMES = "operator-0", "operator-1", "operator-2"
WIN = ("card-B", PLUS, "card-C", "card-A", TIMES, "card-E", "card-F", PLUS, "card-D")
MISS = ("card-A", PLUS, "card-B", "card-C", PLUS, "card-D", "card-E", PLUS, "card-F")


@pytest.fixture
def player(sit_down):
    return sit_down(dealt(game24, cards=CARDS))


def test_game24_by_mouse(player):
    player.click(*MISS)
    assert "TRY AGAIN!" in player.sees("verdict")
    assert "Chances\n2" in player.sees()
    player.click("card-A", MINUS, "card-B", "Undo", "Hint")
    assert "Hint: " in player.sees()
    player.click(*WIN)
    assert "YOU WIN!" in player.sees("verdict")
    assert "E = 4 + 1 = 5" in player.sees("news-0")
    assert [game.result for game in store.summaries("game24")] == ["won"]


def test_game24_by_keyboard(player):
    player.press("F1")
    assert "a whole answer" in player.sees()
    player.press("Escape", "a", "plus", "a", "Return")
    assert "A is used twice" in player.sees()
    player.press("a", "plus", "b", "Return", "F5", "9", "9", "BackSpace", "x", "3")
    player.press("minus", "4", "plus", "1", "Return")
    assert "YOU WIN!" in player.sees()
    player.press("F2", "F6")
    assert "Solution: " in player.sees()
    player.press("Return", *["F3", "Return"] * 3)
    assert player.game.result == "won"


def test_a_press_that_ends_elsewhere_plays_nothing(player):
    player.click("card-A", PLUS)
    player.drag("card-B", "card-C")
    player.drag("card-B", (5, 300))
    assert len(written(player.game)) == 1  # The deal.


def test_a_finished_round_stays_until_the_player_goes_on(sit_down):
    player = sit_down(game := dealt(game24, cards=CARDS, seed=1, rounds=3))
    player.click("card-A", PLUS, "card-B", "Solve")
    events = written(game)
    player.click("card-A", "Solve")
    player.press("F6", "a", "F9", "Escape")
    assert written(game) == events
    for text in ("Round\n1 of 3", "A: 3", "B: 4", "C: 1", "D: 9", "Solution: "):
        assert text in player.sees()
    player.press("Return")
    assert "Round\n2 of 3" in player.sees()
    assert f"D: {game.round.table['D']}" in player.sees()
    assert "Solution: " not in player.sees()


def test_a_race(sit_down):
    player = sit_down(dealt(game24, cards=CARDS, players="red,blue", rounds=1))
    player.click("card-A")
    assert player.sees("typed") == "Who has it?"
    player.click("player-1", *MISS, "player-1")
    assert "red is out of this hand." in player.sees()
    player.press("2")
    assert "blue has it" in player.sees("typed")
    player.click(*WIN)
    assert "Winner: blue" in player.sees("verdict")
    assert "red\n0" in player.sees()
    assert "blue\n1" in player.sees()


def test_a_rival_waits_for_an_entry_and_for_the_next_round(sit_down):
    now = [0]
    game = dealt(game24, seed=1, rival="fast", rounds=3)
    player = sit_down(game, clock=lambda: now[0])
    player.press("a")
    now[0] = 600
    player.wait(lambda: "10:00" in player.sees())
    assert len(game.rounds) == 1
    player.press("Escape")
    player.wait(lambda: "Too slow" in player.sees())
    now[0] = 1200
    player.press("F9", "Escape")
    now[0] = 1800
    player.press("Return", *["F3", "Return"] * 3)
    assert [played.result for played in game.rounds] == ["too slow", "won", None]
    assert game.seconds == 600


def test_long_names_are_made_to_fit(sit_down):
    player = sit_down(dealt(game24, seed=1, players=[letter * 20 for letter in "MWOQGH"]))
    for name in ("figure-1", "player-1"):
        _, top, _, bottom = player.canvas.bbox(name)
        assert "M" * 20 in player.sees(name)
        assert (
            bottom - top
            <= player.window.scene.pieces[name].box.height * player.window.scene.scale + 4
        )
