"""Small pieces of text that every game uses."""

from cardkit import DECK, Card, print_deck
from cardkit.art import picture
from cardkit.notation import split_cards
from cardkit.play.input_lines import tidy
from cardkit.play.text import counted, on_the_clock
from cardkit.play.wrapping import scoreboard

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
