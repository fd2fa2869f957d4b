import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from solitaire.solving import search

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_sessionstart():
    built = Path(search.__file__)
    sources = [built.with_name("search.py"), built.with_name("search.pxd")]
    in_checkout = built.parents[2] == Path(__file__).parent.parent
    if search.IS_COMPILED and in_checkout:
        if built.stat().st_mtime < max(map(os.path.getmtime, sources)):
            raise pytest.UsageError("the compiled search is stale: run pip install -e . again")
    elif os.environ.get("CI") and not search.IS_COMPILED:
        raise pytest.UsageError("CI must test the compiled search too")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saved games."""
    monkeypatch.setenv("CARDKIT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
