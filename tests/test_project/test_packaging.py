"""What a build makes of the source."""

import tomllib

import pytest

from harness import ROOT

BUILD = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


@pytest.mark.parametrize("module", BUILD["ext-modules"], ids=lambda module: module["name"])
def test_a_compiled_module_needs_neither_a_compiler_nor_the_gil(module):
    [source] = module["sources"]
    assert module["optional"]
    # Without this, a free-threaded Python prints a warning at every start.
    assert "freethreading_compatible=True" in (ROOT / source).read_text("utf-8")


def test_the_sdist_takes_no_tests():
    """setuptools would pack these without the harness that they need, so tests go in folders."""
    assert list(ROOT.glob("tests/test*.py")) == []
