import importlib.util
import os
import shutil
from os.path import getmtime
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from solitaire.solver import bitboard

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_sessionstart():
    folder = Path(bitboard.__file__).parents[1]
    if bitboard.IS_COMPILED and folder.parent == Path(__file__).parent.parent:
        for types in folder.glob("*/*.pxd"):
            built = importlib.util.find_spec(f"solitaire.{types.parent.name}.{types.stem}").origin
            sources = types, types.with_suffix(".py")
            if built.endswith(".py") or getmtime(built) < max(map(getmtime, sources)):
                raise pytest.UsageError(f"{types.stem} is stale: run pip install -e . again")
    elif os.environ.get("CI") and not bitboard.IS_COMPILED:
        raise pytest.UsageError("CI must test the compiled search too")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saved games."""
    monkeypatch.setenv("CARDKIT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def pure_python(tmp_path_factory):
    """Environment variables under which a command runs the source with nothing compiled."""
    folder = tmp_path_factory.mktemp("pure")
    binaries = shutil.ignore_patterns("*.so", "*.pyd", "*.c", "__pycache__")
    for package in ("cardkit", "solitaire"):
        shutil.copytree(Path(__file__).parent.parent / package, folder / package, ignore=binaries)
    return {"PYTHONPATH": str(folder)}
