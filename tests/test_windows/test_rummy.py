"""Rummy in its real window, by the window's own events."""

import pytest

import rummy
from cardkit import format_cards
from rummy.grouping import arranged
from rummy.players import classic
from rummy.rules import COMPUTER, YOU

from sessions import dealt, written


@pytest.fixture
def driver(open_window):
    return open_window(dealt(rummy, 42))


def with_hands(yours, theirs, **rules):
    cards = [card for pair in zip(yours.split(), theirs.split(), strict=True) for card in pair]
    return dealt(rummy, 1, deck=" ".join([*cards, "..."]), **rules)


def in_view(driver, cards):
    """The cards, from the left."""
    return format_cards(sorted(cards, key=lambda card: driver.spot(f"card-{card}")))


@pytest.mark.parametrize("way", ["click", "drag", "keys"])
def test_a_whole_game(open_window, way):
    driver = open_window(game := dealt(rummy, 42, ace_high=True, jokers=2, opponent="expert"))
    discard = driver.spot(f"card-{game.table.discards.peek()}")
    while not game.is_over:
        assert driver.cards() <= {*map(str, game.view.hand + game.view.discards)}
        source = "discard" if classic.takes_discard(game.view) else "pack"
        pile, before = discard if source == "discard" else "pack", len(game.record)
        if way == "keys":
            driver.press(source[0])
        else:
            driver.click(pile) if way == "click" else driver.drag(pile, (400, 520))
        card = classic.throw(game.view)
        if way == "keys":
            place = [
                held for group in arranged(game.view.hand, True) for held in group.cards
            ].index(card)
            driver.press(*["Right"] * (place + 1), "Return")
        else:
            driver.click(f"card-{card}") if way == "click" else driver.drag(f"card-{card}", discard)
        assert written(game)[before : before + 2] == [source, f"throw {card}"]
        assert game.is_over or "The computer picks" in driver.text()
    assert driver.cards() >= set(map(str, game.table.seats[COMPUTER].hand))
    assert ("YOU WIN!", "THE COMPUTER WINS!")[game.table.winner] in driver.text("verdict")
    driver.press("F8")
    assert "cards from a win" in driver.text("page").lower()
    driver.press("Escape", "F2", "h")
    assert "Hint: " in driver.text()
    driver.press("Return")
    assert driver.game.table.picked


def test_the_canvas_does_not_depend_on_hidden_cards(open_window):
    yours = "2S 3S 4S 9H 9D KC QD 7C 5D JS"
    one, other = "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", "3C 5C 9C JC 3D 7D JD KD 6S 8S"
    assert (
        open_window(with_hands(yours, one)).drawing()
        == open_window(with_hands(yours, other)).drawing()
    )


def test_only_a_release_on_the_card_or_the_discard_pile_throws(driver):
    driver.press("p")
    card = f"card-{driver.game.table.picked}"
    x, y = driver.spot(card)
    for end in ((x, y), (x + 60, y), (x, 100), "pack", (x, -30)):
        driver.drag(card, (x, y - 40), end)
        assert (written(driver.game), driver.spot(card)) == (["pack"], (x, y))
    driver.click(card, button=3)
    driver.mouse("Button-1", card)
    assert written(driver.game) == ["pack"]
    driver.mouse("ButtonRelease-1", (x + 2, y + 1))  # A hand may wobble.
    assert written(driver.game)[1] == f"throw {card[5:]}"


def test_sets_are_told_apart_in_every_order(open_window):
    driver = open_window(
        with_hands("2S 3S 4S 9H 9D KC 7C 5D JS 2H", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D")
    )
    hand = driver.game.view.hand
    words = [driver.text(name) for name in driver.window.scene.pieces if name.endswith("word")]
    assert (words[0], words[1], words[-1]) == ("Set", "Near", "Loose")
    assert len({driver.fill(f"tray-{at}") for at in (0, 1, len(words) - 1)}) == 3
    assert in_view(driver, hand).startswith("2S 3S 4S")
    driver.press("s")
    assert in_view(driver, hand) == "2H 9H 5D 9D 7C KC 2S 3S 4S JS"
    driver.click("Sort-rank")
    assert in_view(driver, hand) == "2H 2S 3S 4S 5D 7C 9H 9D JS KC"
    assert driver.text().split().count("Set") == 3
    driver.press("p", "Left", "Return")
    assert written(driver.game)[1] == "throw KC"


def test_two_jokers_are_both_shown(open_window):
    driver = open_window(
        with_hands("JK JK 4S 9H 9D KC 7C 5D JS 2H", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", jokers=2)
    )
    assert driver.spot("card-JK") != driver.spot("card-JK-twin")


def test_a_finished_hand_stays_until_the_player_goes_on(open_window):
    driver = open_window(game := dealt(rummy, 42, rounds=2))
    while game.state.hand_number == 1:
        hand = game.table.seats[YOU].hand
        driver.press("h", "Return")
    events = written(game)
    driver.press("p", "h", "F9", "Escape")
    assert written(game) == events
    assert driver.figures()["Hand"] == "1 of 2"
    assert "That scores 10" in driver.text("verdict")
    assert (len(driver.cards()), len(driver.cards() & set(map(str, hand))) >= 10) == (20, True)
    driver.click("Next-hand")
    assert driver.figures()["Hand"] == "2 of 2"
    assert "That scores" not in driver.text()
    while not game.is_over:
        driver.press("h", "Return")
    assert "Final score: you {}, computer {}".format(*game.state.scores) in driver.text("verdict")


def test_a_hand_that_is_dealt_won_is_shown_too(open_window):
    game = with_hands("2S 3S 4S 5S 9H 9D 9C KC KD KS", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", rounds=2)
    assert "YOU WIN!" in open_window(game).text("verdict")


def test_a_double_click_does_not_reach_what_its_first_half_uncovers(open_window):
    game = with_hands("2S 3S 4S 5S 9H 9D 9C KC KD KS", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", rounds=2)
    driver, events = open_window(game), written(game)
    x, y = driver.spot("Next-hand")
    driver.click((x - 50, y - 12), times=2)
    assert driver.window.scene.piece_at(x - 50, y - 12).name == "pack"
    pack = driver.spot("pack")
    for button in ("Help", "Stats"):
        driver.click(button, times=2)
        assert driver.text("page")
        driver.click(pack, times=2)
    assert written(game) == events


def test_a_match_can_be_reviewed_once_a_hand_is_decided(open_window):
    game = with_hands("2S 3S 4S 5S 9H 9D 9C KC KD KS", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", rounds=2)
    driver = open_window(game)
    assert driver.dim_buttons() == {"Hint", "Sort-suit", "Pile"}
    driver.press("Return")
    assert driver.dim_buttons() == set()
    assert (driver.figures()["You"], driver.figures()["Computer"]) == tuple(map(str, game.score))
