"""Presses and releases become clicks and drops. Nothing is played until the button comes up."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from math import dist
from typing import TypeAlias

from cardkit.gui.scene import Piece, Scene

WOBBLE = 6  # An unsteady hand may move this far in a click, in the table's units.
LEFT = 1

Event: TypeAlias = "tk.Event[tk.Canvas]"


class Mouse:
    """The mouse asks `accepts` about each press, and ignores one that is refused."""

    def __init__(self, scene: Scene, accepts: Callable[[Event], bool]) -> None:
        self._scene, self._accepts = scene, accepts
        self._press: tuple[Event, Piece] | None = None
        self._is_dragging = self._is_double = self._skips_double = False
        self._last_clicked = ""
        canvas = scene.canvas
        canvas.bind("<B1-Motion>", self._moved)
        canvas.bind("<Double-Button-1>", partial(self._pressed, is_double=True))
        right = 2 if canvas.tk.call("tk", "windowingsystem") == "aqua" and tk.TkVersion < 8.7 else 3
        for button in (LEFT, right):
            canvas.bind(f"<Button-{button}>", self._pressed)
            canvas.bind(f"<ButtonRelease-{button}>", self._released)

    def cancel(self) -> None:
        """Forget the press, so that its release does nothing."""
        self._press, self._is_dragging = None, False
        self._scene.let_go()

    def skip_double(self) -> None:
        """Ignore the second half of a double click, as the first has changed what is there."""
        self._skips_double = True

    def _pressed(self, event: Event, is_double: bool = False) -> None:
        is_change_of_mind = self._press and self._press[0].num != event.num
        is_skipped, self._skips_double = is_double and self._skips_double, False
        self.cancel()
        if is_change_of_mind or is_skipped or not self._accepts(event):
            return
        if piece := self._scene.piece_at(event.x, event.y):
            # The first click may have brought another card under the pointer.
            self._is_double = is_double and piece.name == self._last_clicked
            self._press = event, piece

    def _moved(self, event: Event) -> None:
        if self._press is None:
            return
        scene, (press, piece) = self._scene, self._press
        if piece.drop and press.num == LEFT:
            self._is_dragging |= dist((press.x, press.y), (event.x, event.y)) > WOBBLE * scene.scale
            if self._is_dragging:
                scene.hold(piece, event.x - press.x, event.y - press.y)

    def _released(self, event: Event) -> None:
        if self._press is None:
            return
        self._moved(event)
        scene, (press, piece), was_dragging = self._scene, self._press, self._is_dragging
        self.cancel()
        under, (_, y) = scene.piece_at(event.x, event.y), scene.point(event.x, event.y)
        self._last_clicked = ""
        if was_dragging and piece.drop:
            # A card is aimed by its middle, wherever across its width it was picked up.
            piece.drop(piece.box.centre[0] + (event.x - press.x) / scene.scale, y)
        elif under and under.name == piece.name:
            if piece.double_click and (self._is_double or press.num != LEFT):
                piece.double_click()
            elif piece.click and press.num == LEFT:
                self._last_clicked = piece.name
                piece.click()
