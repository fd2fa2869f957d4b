import io
import os

import pytest

from cardkit import Unreadable
from cardkit.play.input_lines import LINE_LIMIT, bounded_lines, decoded, tidy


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


def lines_in(data):
    return list(bounded_lines(decoded(io.BytesIO(data))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_marks_and_line_ends_make_no_difference(encoding):
    assert lines_in("\ufeff6♠\r\n\ufeff3\rq".encode(encoding)) == ["6♠", "3", "q"]


@pytest.mark.parametrize("start", [b"a\0b", b"\0a", b"\xff", b"\0\xff\xfe"])
def test_a_bad_first_line_does_not_spoil_the_next(start):
    assert lines_in(start + b"\nflip\n")[1:] == ["flip"]


def test_a_lone_nul_is_no_sign_of_utf16():
    assert lines_in(b"\0\n") == ["\0"]


def test_a_mark_does_not_hide_that_a_line_is_too_long():
    assert len(lines_in(("\n\ufeff" + "x" * 5000).encode())[1]) > LINE_LIMIT


def test_a_short_first_line_is_not_kept_waiting_for_more():
    reading, writing = os.pipe()
    with open(reading, "rb") as source, open(writing, "wb", buffering=0) as sink:
        sink.write(b"3\n")
        assert next(bounded_lines(decoded(source))) == "3"
