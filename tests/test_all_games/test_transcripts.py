"""Whole games through real processes. To add one, save its screen in transcripts/."""

import re

import pytest

from harness import ROOT, check_transcript, keys_of, run, split_transcripts

FILES = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def read(path):
    [(command, screen)] = split_transcripts(path.read_text("utf-8"))
    return command, screen


@each_file
def test_transcript(path):
    check_transcript(*read(path))


@each_file
def test_every_screen_is_tidy(path):
    command, screen = read(path)
    for option in ("", " --plain"):
        done = run(command + option, keys_of(screen))
        assert done.returncode == 0
        assert done.stdout.isascii() or not option
        assert [
            line for line in done.stdout.split("\n") if re.search(r"^.{81}| $|\x1b", line)
        ] == []


@each_file
def test_input_as_people_save_it_plays_the_same(path):
    command, screen = read(path)
    lines = keys_of(screen).splitlines()
    messy = "\ufeff# a game\r\n" + "".join(
        f"\t{line.swapcase().replace(' ', ' ,  ')} \r\n\r\n,,\r\n" for line in lines
    )

    def replies(keys):
        output = run(command, keys).stdout
        return [line for line in output.split("\n") if not keys_of(line)]

    assert replies(messy.rstrip()) == replies(keys_of(screen))
