"""This module drives a real window with mouse and key events, and reads its canvas."""

import re
from itertools import product

from cardkit.gui.display import new_root
from cardkit.gui.widgets import DULL
from game24.window import GameWindow as Window24
from rummy.window import GameWindow as RummyWindow
from solitaire.window import GameWindow as SolitaireWindow

from sessions import session_for

WINDOWS = {"game24": Window24, "rummy": RummyWindow, "solitaire": SolitaireWindow}


class WindowDriver:
    """Its methods take spots. A spot is a pixel, or the tag of something on the canvas."""

    def __init__(self, game, notices=(), **settings):
        self.root = new_root(game.program)
        self.faults = []
        self.root.report_callback_exception = lambda _, fault, __: self.faults.append(fault)
        self.session = session_for(game, notes=True, saves=True, stays=True, **settings)
        self.window = WINDOWS[game.program](self.root, self.session, notices)
        self.canvas = self.window.scene.canvas
        self._time = 0  # Tk tells a double click by the times of events, in milliseconds.
        self.root.wait_visibility()
        self.root.focus_force()
        self.wait()

    @property
    def game(self):
        return self.session.game

    def close(self):
        for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
            self.root.tk.call("after", "cancel", timer)
        self.root.destroy()

    def wait(self, until=lambda: True):
        """Handle events until the cards have come to rest and `until` is true."""
        self.root.update()
        deadline = self.root.after(20_000, self.faults.append, TimeoutError())
        while not (self.faults or (not self.window.scene._next_step and until())):
            self.root.tk.dooneevent()
        self.root.after_cancel(deadline)
        if self.faults:
            raise self.faults.pop()

    @property
    def size(self):
        return self.canvas.winfo_width(), self.canvas.winfo_height()

    def resize(self, width, height):
        self.root.minsize(1, 1)
        self.root.geometry(f"{width}x{height}")
        self.wait(lambda: self.size == (width, height))

    def spot(self, spot):
        if not isinstance(spot, str):
            return spot
        left, top, right, bottom = self.canvas.bbox(self.canvas.find_withtag(spot)[0])
        for down, across in product((0.5, 0.08), (0.5, 0.15)):
            x, y = round(left + across * (right - left)), round(top + down * (bottom - top))
            if spot in self.canvas.gettags(self.canvas.find_overlapping(x, y, x, y)[-1]):
                return x, y
        raise AssertionError(f"{spot} is covered")

    def mouse(self, event, spot, pause=1000, **details):
        x, y = self.spot(spot)
        self._time += pause
        self.canvas.event_generate(f"<{event}>", x=x, y=y, time=self._time, **details)

    def click(self, *spots, button=1, times=1, **details):
        for spot in spots:
            pixel = self.spot(spot)
            for count in range(times):
                self.mouse(f"Button-{button}", pixel, 50 if count else 1000, **details)
                self.mouse(f"ButtonRelease-{button}", pixel, 50, **details)
            self.wait()

    def drag(self, start, *way):
        start, *way = map(self.spot, (start, *way))
        self.mouse("Button-1", start)
        for pixel in way:
            self.mouse("B1-Motion", pixel)
        self.mouse("ButtonRelease-1", way[-1])
        self.wait()

    def press(self, *keys, **details):
        self.root.focus_force()  # With no window manager, the focus leaves with the pointer.
        self.root.update()
        for key in keys:
            self.root.event_generate(f"<KeyPress-{key}>", **details)
            self.wait()

    def text(self, tag="all"):
        items = (i for i in self.canvas.find_withtag(tag) if self.canvas.type(i) == "text")
        return "\n".join(self.canvas.itemcget(item, "text") for item in items)

    def figures(self):
        """Return the header's values by their names."""
        tags = (tag for tag in self.window.scene.pieces if re.fullmatch(r"figure-\d+", tag))
        return {self.text(f"{tag}-name"): self.text(tag) for tag in tags}

    def cards(self):
        """The names of all the cards on the canvas, whether or not they are covered."""
        tags = {tag for item in self.canvas.find_all() for tag in self.canvas.gettags(item)}
        return {tag.split("-")[1] for tag in tags if tag.startswith("card-")}

    def drawing(self):
        """All that the canvas holds, from the lowest item up."""
        canvas = self.canvas
        canvas.dtag("current")  # Tk gives this tag to whatever is under the pointer.
        return [
            (canvas.coords(item), canvas.tk.eval(f"{canvas} itemconfigure {item}"))
            for item in canvas.find_all()
        ]

    def dim_buttons(self):
        return {name for name in self.window.scene.pieces if self.fill(name) == DULL}

    def edge(self, tag):
        return self.canvas.itemcget(self.canvas.find_withtag(tag)[0], "outline")

    def fill(self, tag):
        return self.canvas.itemcget(self.canvas.find_withtag(tag)[0], "fill")


def spots_of(move, board):
    """Where the mouse takes a solitaire card from, and where it puts it."""
    if move.pile is None:
        under = board.sort_piles[move.card.suit]
        place = f"place-0-{3 + 'HDSC'.index(move.card.suit)}"
    else:
        under, place = board.piles[move.pile].cards, f"place-1-{move.pile}"
    return f"card-{move.card}", f"card-{under.peek()}" if under else place
