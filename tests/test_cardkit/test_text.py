"""Small pieces of text that every game uses."""

from cardkit import DECK, Card, print_deck
from cardkit.art import picture
from cardkit.notation import split_cards
from cardkit.play.input_lines import tidy
from cardkit.play.text import counted, joined, on_the_clock, share_with_interval
from cardkit.play.wrapping import scoreboard
from cardkit.safe_text import quoted

QUEEN_OF_HEARTS = r"""
.---------.
| QH      |
|  _   _  |
| ( \_/ ) |
|  \   /  |
|   \_/   |
|      QH |
'---------'
"""


def test_a_picture():
    assert picture(Card(12, "H")) == QUEEN_OF_HEARTS.strip()


def test_a_deck_is_printed_thirteen_to_a_line(capsys):
    print_deck(DECK[:15])
    assert capsys.readouterr().out == "AH,2H,3H,4H,5H,6H,7H,8H,9H,10H,JH,QH,KH,\nAD,2D\n"


def test_numbers_in_sentences():
    assert (counted(1, "card"), counted(3, "pass")) == ("1 card", "3 passes")
    assert (on_the_clock(100.9), on_the_clock(3725)) == ("1:40", "1:02:05")
    assert scoreboard("Score:", {"you": 34, "computer": 0}) == ["Score: you 34   computer 0"]


def test_typed_text_is_split_and_tidied():
    assert split_cards("[6 of ♠, '7S', ten diamonds, 4]") == ["6 of ♠", "7S", "ten diamonds", "4"]
    assert tidy("  2,\t6S,  2") == "2 6s 2"


def test_typed_text_is_quoted_short_and_safe():
    assert quoted("ring\a") == r"'ring\x07'"
    assert quoted("a rather long line of text") == "'a rather long...'"


def test_a_list_in_a_sentence():
    lists = [joined(DECK[:count], "or") for count in range(4)]
    assert lists == ["", "AH", "AH or 2H", "AH, 2H or 3H"]


def test_an_interval_is_wilsons_even_when_every_trial_agrees():
    assert share_with_interval(0.9, 10) == "90.0% (59.6 to 98.2)"
    assert share_with_interval(0, 7) == "0.0% (0.0 to 35.4)"
    assert share_with_interval(1, 2) == "100.0% (34.2 to 100.0)"


def test_a_card_as_text():
    card = Card(10, "D")
    assert (str(card), repr(card), card.name, card.is_red) == ("10D", "10D", "10 of ♦", True)
