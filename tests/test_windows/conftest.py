import os

import pytest

from cardkit import Mistake


@pytest.fixture
def open_window(monkeypatch):
    """This fixture opens a window and returns its driver. Cards take no time to slide."""
    drivers = []

    def opened(game, **settings):
        try:
            from window_driver import WindowDriver

            monkeypatch.setattr("cardkit.gui.scene.LAG", 0)
            monkeypatch.setattr("cardkit.gui.scene.FRAME", 0)
            drivers.append(WindowDriver(game, **settings))
        except (ImportError, Mistake) as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"the windows need tkinter and a display: {error}")
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.close()
