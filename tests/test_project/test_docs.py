"""The examples in the README, the docs and the docstrings are true."""

import doctest
import importlib
import re

import pytest

from harness import GAMES, ROOT, check_transcript, split_transcripts

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(*example, id=f"{page.stem}: {example[0][:40]}")
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for example in split_transcripts(block)
]
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("cardkit", *GAMES)
    for path in sorted((ROOT / package).rglob("*.py"))
    if ">>>" in path.read_text("utf-8")
]


@pytest.mark.parametrize(("command", "screen"), EXAMPLES)
def test_console_example(command, screen):
    check_transcript(command, screen)


@pytest.mark.parametrize("name", MODULES)
def test_docstrings(name):
    failed, tried = doctest.testmod(importlib.import_module(name))
    assert (failed, tried > 0) == (0, True)


def test_library_page():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "library.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
