"""Rummy in its real window, by the window's own events."""

import pytest

import rummy
from cardkit import format_cards
from rummy.grouping import arranged
from rummy.players import classic
from rummy.rules import COMPUTER, YOU

from sessions import dealt, written


@pytest.fixture
def player(sit_down):
    return sit_down(dealt(rummy, 42))


def with_hands(yours, theirs, **rules):
    cards = [card for pair in zip(yours.split(), theirs.split(), strict=True) for card in pair]
    return dealt(rummy, 1, deck=" ".join([*cards, "..."]), **rules)


def in_view(player, cards):
    """The cards, from the left."""
    return format_cards(sorted(cards, key=lambda card: player.spot(f"card-{card}")))


@pytest.mark.parametrize("way", ["click", "drag", "keys"])
def test_a_whole_game(sit_down, way):
    player = sit_down(game := dealt(rummy, 42, ace_high=True, jokers=2, opponent="expert"))
    discard = player.spot(f"card-{game.table.discards.peek()}")
    while not game.is_over:
        assert player.cards() <= {*map(str, game.view.hand + game.view.discards)}
        source = "discard" if classic.takes_discard(game.view) else "pack"
        pile, before = discard if source == "discard" else "pack", len(game.record)
        if way == "keys":
            player.press(source[0])
        else:
            player.click(pile) if way == "click" else player.drag(pile, (400, 520))
        card = classic.throw(game.view)
        if way == "keys":
            place = [
                held for group in arranged(game.view.hand, True) for held in group.cards
            ].index(card)
            player.press(*["Right"] * (place + 1), "Return")
        else:
            player.click(f"card-{card}") if way == "click" else player.drag(f"card-{card}", discard)
        assert written(game)[before : before + 2] == [source, f"throw {card}"]
        assert game.is_over or "The computer picks" in player.sees()
    assert player.cards() >= set(map(str, game.table.seats[COMPUTER].hand))
    assert ("YOU WIN!", "THE COMPUTER WINS!")[game.table.winner] in player.sees("verdict")
    player.press("F8")
    assert "cards from a win" in player.sees("page").lower()
    player.press("Escape", "F2", "h")
    assert "Hint: " in player.sees()
    player.press("Return")
    assert player.game.table.picked


def test_the_canvas_does_not_depend_on_hidden_cards(sit_down):
    yours = "2S 3S 4S 9H 9D KC QD 7C 5D JS"
    one, other = "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", "3C 5C 9C JC 3D 7D JD KD 6S 8S"
    assert (
        sit_down(with_hands(yours, one)).drawing() == sit_down(with_hands(yours, other)).drawing()
    )


def test_only_a_release_on_the_card_or_the_discard_pile_throws(player):
    player.press("p")
    card = f"card-{player.game.table.picked}"
    x, y = player.spot(card)
    for end in ((x, y), (x + 60, y), (x, 100), "pack", (x, -30)):
        player.drag(card, (x, y - 40), end)
        assert (written(player.game), player.spot(card)) == (["pack"], (x, y))
    player.click(card, button=3)
    player.mouse("Button-1", card)
    assert written(player.game) == ["pack"]
    player.mouse("ButtonRelease-1", (x + 2, y + 1))  # A hand may wobble.
    assert written(player.game)[1] == f"throw {card[5:]}"


def test_sets_are_told_apart_in_every_order(sit_down):
    player = sit_down(with_hands("2S 3S 4S 9H 9D KC 7C 5D JS 2H", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D"))
    hand = player.game.view.hand
    words = [player.sees(name) for name in player.window.scene.pieces if name.endswith("word")]
    assert (words[0], words[1], words[-1]) == ("Set", "Near", "Loose")
    assert len({player.fill(f"tray-{at}") for at in (0, 1, len(words) - 1)}) == 3
    assert in_view(player, hand).startswith("2S 3S 4S")
    player.press("s")
    assert in_view(player, hand) == "2H 9H 5D 9D 7C KC 2S 3S 4S JS"
    player.click("Sort-rank")
    assert in_view(player, hand) == "2H 2S 3S 4S 5D 7C 9H 9D JS KC"
    assert player.sees().split().count("Set") == 3
    player.press("p", "Left", "Return")
    assert written(player.game)[1] == "throw KC"


def test_two_jokers_are_both_shown(sit_down):
    player = sit_down(
        with_hands("JK JK 4S 9H 9D KC 7C 5D JS 2H", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", jokers=2)
    )
    assert player.spot("card-JK") != player.spot("card-JK-twin")


def test_a_finished_hand_stays_until_the_player_goes_on(sit_down):
    player = sit_down(game := dealt(rummy, 42, rounds=2))
    while game.state.hand_number == 1:
        hand = game.table.seats[YOU].hand
        player.press("h", "Return")
    events = written(game)
    player.press("p", "h", "F9", "Escape")
    assert written(game) == events
    assert "Hand\n1 of 2" in player.sees()
    assert "That scores 10" in player.sees("verdict")
    assert (len(player.cards()), len(player.cards() & set(map(str, hand))) >= 10) == (20, True)
    player.click("Next-hand")
    assert "Hand\n2 of 2" in player.sees()
    assert "That scores" not in player.sees()
    while not game.is_over:
        player.press("h", "Return")
    assert "Final score: you {}, computer {}".format(*game.state.scores) in player.sees("verdict")


def test_a_hand_that_is_dealt_won_is_shown_too(sit_down):
    game = with_hands("2S 3S 4S 5S 9H 9D 9C KC KD KS", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", rounds=2)
    assert "YOU WIN!" in sit_down(game).sees("verdict")


def test_a_double_click_does_not_reach_what_its_first_half_uncovers(sit_down):
    game = with_hands("2S 3S 4S 5S 9H 9D 9C KC KD KS", "2C 4C 6C 8C 10C QC 2D 4D 6D 8D", rounds=2)
    player, events = sit_down(game), written(game)
    x, y = player.spot("Next-hand")
    player.click((x - 50, y - 12), times=2)
    assert player.window.scene.piece_at(x - 50, y - 12).name == "pack"
    pack = player.spot("pack")
    for button in ("Help", "Stats"):
        player.click(button, times=2)
        assert player.sees("page")
        player.click(pack, times=2)
    assert written(game) == events
