"""Rummy's Python names, given what a caller might give them."""

from types import SimpleNamespace

import pytest

import rummy
from cardkit import Card, Mistake, parse_cards
from rummy.opponents import move_of

from rummy_games import seen
from sessions import dealt

WON = "AS 2S 3S 4S 4H 5H 6H 9D 9C 9S"


@pytest.mark.parametrize(
    "written",
    [str, str.split, parse_cards, lambda text: iter(text.lower().split()), "[{}]\r\n".format],
)
def test_distance_takes_cards_as_new_game_does(written):
    hands = WON, WON.replace("AS", "KD"), f"{WON} KD", WON.replace("AS", "JK")
    assert [rummy.distance(written(hand), False) for hand in hands] == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("cards", "ace_high", "cause"),
    [
        (WON.replace("AS", "2S"), False, "2S is given twice"),
        (WON.replace("AS", "1X").split(), False, "'1X' is not a card"),
        ([Card(14, "S"), *parse_cards(WON)], False, "'14S' is not a card"),
        (WON.replace("AS 2S 3S", "JK JK JK"), False, "one joker too many"),
        (WON, "no", "ace_high must be"),
        (10, False, "as text or as a list"),
    ],
)
def test_distance_refuses_what_is_no_hand(cards, ace_high, cause):
    with pytest.raises(Mistake, match=cause):
        rummy.distance(cards, ace_high)


def test_distance_takes_any_number_of_cards():
    assert [rummy.distance(cards) for cards in ("", "AS 2S 3S", f"{WON} KD QD")] == [10, 7, 0]


def test_hint_refuses_what_is_no_view():
    with pytest.raises(Mistake, match="a view of rummy is needed"):
        rummy.hint(rummy.new_game(1))


def test_nothing_in_a_view_can_be_changed():
    def is_frozen(value):
        if isinstance(value, tuple | frozenset):
            return not hasattr(value, "__dict__") and all(map(is_frozen, value))
        return value is None or type(value) in (int, bool, str)

    game = rummy.new_game(5, jokers=2, rounds=2)
    while game.result is None:
        view, unseen = game.view, game.view.unseen()
        view.unseen().clear()
        assert is_frozen(view)
        assert view.unseen() == unseen
        game.play(rummy.hint(view))


def answering(answer):
    return SimpleNamespace(takes_discard=lambda view: answer, throw=lambda view: answer)


@pytest.mark.parametrize(
    ("hand", "move", "answers"),
    [
        (WON, "pack", [False, 0, rummy.Pick.PACK, "pack", "Pack\n"]),
        (WON, "discard", [True, 1, rummy.Pick.DISCARD, "discard"]),
        (f"{WON} KD", "throw KD", [Card(13, "D"), rummy.Throw(Card(13, "D")), "kd", "K of ♦"]),
    ],
)
def test_a_players_answer_means_what_it_says(hand, move, answers):
    assert {str(move_of(answering(each), seen(hand, "QC"))) for each in answers} == {move}


@pytest.mark.parametrize("junk", [None, "no", 2, 0.3, [], [False], ("AS",), "AS 2S"])
@pytest.mark.parametrize(("hand", "function"), [(WON, "takes_discard"), (f"{WON} KD", "throw")])
def test_any_other_answer_is_refused(hand, function, junk):
    with pytest.raises(Mistake, match=f"answered .* to {function}, "):
        move_of(answering(junk), seen(hand, "QC"))


def test_an_integer_of_any_type_becomes_a_plain_one():
    two = type("Two", (), {"__index__": lambda self: 2})()
    deck = "JK JK ..."
    game = dealt(rummy, two, deck=deck, jokers=two, rounds=two)
    assert game.setup() == dealt(rummy, 2, deck=deck, jokers=2, rounds=2).setup()
