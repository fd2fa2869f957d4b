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
def driver(open_window):
    return open_window(dealt(game24, cards=CARDS))


def test_game24_by_mouse(driver):
    driver.click(*MISS)
    assert "TRY AGAIN!" in driver.text("verdict")
    assert driver.figures()["Chances"] == "2"
    driver.click("card-A", MINUS, "card-B", "Undo", "Hint")
    assert "Hint: " in driver.text()
    driver.click(*WIN)
    assert "YOU WIN!" in driver.text("verdict")
    assert "E = 4 + 1 = 5" in driver.text("news")
    assert [game.result for game in store.summaries("game24")] == ["won"]


def test_game24_by_keyboard(driver):
    driver.press("F1")
    assert "a whole answer" in driver.text()
    driver.press("Escape", "a", "plus", "a", "Return")
    assert "A is used twice" in driver.text()
    driver.press("a", "plus", "b", "Return", "F5", "9", "9", "BackSpace", "x", "3")
    driver.press("minus", "4", "plus", "1", "Return")
    assert "YOU WIN!" in driver.text()
    driver.press("F2", "F6")
    assert "Solution: " in driver.text()
    driver.press("Return", *["F3", "Return"] * 3)
    assert driver.game.result == "won"


def test_a_press_that_ends_elsewhere_plays_nothing(driver):
    driver.click("card-A", PLUS)
    driver.drag("card-B", "card-C")
    driver.drag("card-B", (5, 300))
    assert len(written(driver.game)) == 1  # The deal.


def test_a_finished_round_stays_until_the_player_goes_on(open_window):
    driver = open_window(game := dealt(game24, cards=CARDS, seed=1, rounds=3))
    driver.click("card-A", PLUS, "card-B", "Solve")
    events = written(game)
    driver.click("card-A", "Solve")
    driver.press("F6", "a", "F9", "Escape")
    assert written(game) == events
    assert driver.figures()["Round"] == "1 of 3"
    for text in ("A: 3", "B: 4", "C: 1", "D: 9", "Solution: "):
        assert text in driver.text()
    driver.press("Return")
    assert driver.figures()["Round"] == "2 of 3"
    assert f"D: {game.round.table['D']}" in driver.text()
    assert "Solution: " not in driver.text()


def test_a_race(open_window):
    driver = open_window(dealt(game24, cards=CARDS, players="red,blue", rounds=1))
    driver.click("card-A")
    assert driver.text("typed") == "Who has it?"
    driver.click("player-1", *MISS, "player-1")
    assert "red is out of this hand." in driver.text()
    driver.press("2")
    assert driver.text("verdict") == "blue has it"
    driver.click(*WIN)
    assert "Winner: blue" in driver.text("verdict")
    assert driver.figures()["red"] == "0"
    assert driver.figures()["blue"] == "1"


def test_a_rival_waits_for_an_entry_and_for_the_next_round(open_window):
    now = [0]
    game = dealt(game24, seed=1, rival="fast", rounds=3)
    driver = open_window(game, clock=lambda: now[0])
    driver.press("a")
    now[0] = 600
    driver.wait(lambda: "10:00" in driver.text())
    assert len(game.rounds) == 1
    driver.press("Escape")
    driver.wait(lambda: "Too slow" in driver.text())
    now[0] = 1200
    driver.press("F9", "Escape")
    now[0] = 1800
    driver.press("Return")
    for _ in range(3):
        left, operator, right = game24.hint(game.view)
        driver.click(f"card-{left}", f"operator-{'+-*/'.index(operator)}", f"card-{right}")
    assert [played.result for played in game.rounds] == ["too slow", "won", None]
    assert game.seconds == 600


def test_long_names_are_made_to_fit(open_window):
    driver = open_window(dealt(game24, seed=1, players=[letter * 20 for letter in "MWOQGH"]))
    for name in ("figure-1-name", "player-1"):
        _, top, _, bottom = driver.canvas.bbox(name)
        assert "M" * 20 in driver.text(name)
        assert (
            bottom - top
            <= driver.window.scene.pieces[name].box.height * driver.window.scene.scale + 4
        )


def test_the_first_call_stands_and_late_ones_do_nothing(open_window):
    now = [0]
    game = dealt(game24, cards=CARDS, players="red,blue,green", rounds=1)
    driver = open_window(game, clock=lambda: now[0])
    names = [driver.spot(f"player-{number}") for number in "123"]
    driver.press("w", "7")
    assert driver.text("typed") == "Who has it?"
    driver.press("2", "3", "1", "2")
    driver.click(*names)
    assert (driver.text("verdict"), written(game)[1:]) == ("blue has it", ["2"])
    assert driver.text("typed").startswith("Click a card")
    assert "Error" not in driver.text()
    driver.press("F3", "2", "1")  # Blue passes, and so cannot call again.
    now[0] = 2
    driver.press("3", "plus", "9")
    assert (driver.text("verdict"), driver.text("typed")) == ("red has it", "3+9|")
