import os

import pytest

from cardkit import Mistake


@pytest.fixture
def sit_down(monkeypatch):
    """Opens a game's window, in which cards take no time to slide."""
    players = []

    def open_window(game, **settings):
        try:
            from window_driver import Player

            monkeypatch.setattr("cardkit.gui.scene.SLIDE", 1e-9)
            monkeypatch.setattr("cardkit.gui.scene.FRAME", 0)
            players.append(Player(game, **settings))
        except (ImportError, Mistake) as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"the windows need tkinter and a display: {error}")
        return players[-1]

    yield open_window
    for player in players:
        player.leave()
