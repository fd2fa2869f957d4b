from itertools import product

import pytest

from cardkit import DECK, Mistake
from solitaire.notation import parse_move, parse_pile_move, parse_source
from solitaire.rules import Rules

from klondike import board_of

BOARD = board_of(
    "KD / 9H 8S 7H", "9D", "4C / 10C", "8C", "3S", "", "AC", discard="5H 2D", deck="6S"
)


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("3", "3|flip"),
        ("1 AC", "ac|move ac|ace of clubs|1 ac|1 7|1 pile 7|1 from pile 7|1 ace of clubs"),
        ("1 2D", "1 d|1 discard|1 discard pile|1 2 of ♦"),
        ("2 8S 2", "2 8s 2|2 1 2|8s 9d|8s 2|8s on 9d|move 8s to pile 2|2 8s onto 9d|8s on to 2"),
        ("2 8S 2", "pile 1 to pile 2|move pile 1 to 2|1 to 2|1 to pile 2|move 1 to 2|pile 1 2"),
        ("2 8S 2", "from 1 to 2|2 pile 1 pile 2|2 1 to 2|8 of spades to nine of ♦|move 2 8s 2"),
        ("2 9H 3", "pile 1 to pile 3|1 on 10c|9h to 10c pile"),
        ("2 9D 3", "2 to 3|pile 2 to pile 3"),
        ("2 2D 5", "d|2 d|2 d 5|2 d to 5|d 5|discard pile 5|discard pile to pile 5|2 of ♦ on 3s"),
    ],
)
def test_each_form_of_a_move(move, lines):
    for line in lines.split("|"):
        assert str(parse_move(line, BOARD, Rules())) == move, line


@pytest.mark.parametrize(
    "line",
    [
        *("pile 3", "to 3", "move 3", "3 pile", "3 to", "on 3", "move flip", "pile", "move", ""),
        *("1 to", "to 1 ac", "move 1 7", "pile 2 1 2", "to 8s 2", "8s 2 to", "8s to to 2", "4 5"),
        *("to 2 8s", "2 to 1 2", "8s from 2", "3 5", "1 7 7", "2 8s"),
    ],
)
def test_no_word_is_dropped_to_make_a_move(line):
    with pytest.raises(Mistake):
        parse_move(line, BOARD, Rules())


def test_a_pile_that_is_named_first_is_never_an_option():
    with pytest.raises(Mistake, match="no card from 9H to 7H can go on AC"):
        parse_move("pile 1 to pile 7", BOARD, Rules())
    assert str(parse_move("3 to 4", BOARD, Rules())) == "2 10C 4"


def test_in_a_spelled_move_the_two_of_diamonds_is_not_the_discard():
    board = board_of("2D", "3S", discard="2H")
    assert str(parse_move("2 d 2", board, Rules())) == "2 2H 2"
    assert str(parse_move("2 diamonds 2", board, Rules())) == "2 2D 2"


def test_the_answers_to_the_prompts_take_the_same_words():
    assert str(parse_pile_move(parse_source("pile 1", BOARD), "to pile 2", BOARD)) == "2 8S 2"


def test_a_mistake_is_the_same_wherever_the_hidden_cards_lie():
    swapped = board_of(
        "6S / 9H 8S 7H", "9D", "5H / 10C", "8C", "3S", "", "AC", discard="KD 2D", deck="4C"
    )
    forms = ("{}", "1 {}", "2 {} 2", "move {} to pile 6", "pile 1 to {}", "d on {}")

    def reply(line, board):
        try:
            return str(parse_move(line, board, Rules()))
        except Mistake as mistake:
            return str(mistake)

    for form, card in product(forms, DECK):
        line = form.format(card).lower()
        assert reply(line, BOARD) == reply(line, swapped)
