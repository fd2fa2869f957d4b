import pytest

from cardkit import Unreadable
from cardkit.play.typed import tidy


def test_any_kind_of_space_is_a_space():
    assert tidy("2\u30006S\u202f2\t\xa0") == "2 6s 2"


def test_a_letter_that_also_counts_is_a_letter():
    assert tidy("三郎") == "三郎"


@pytest.mark.parametrize(
    "line", ["2²", "\u0663+4", "½*8", "\uff13", "a\x1b[2J", "a\u202eb", "\ufffd"]
)
def test_what_no_player_means_to_type(line):
    with pytest.raises(Unreadable):
        tidy(line)
