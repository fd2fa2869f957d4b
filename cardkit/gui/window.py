"""What the games' windows share. A click or a key becomes the line that a player would type."""

import signal
import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic

from cardkit.gui.faces import BLACK, GOLD, PAPER, SHADOW, Place, font, rounded
from cardkit.play.game import AnyGame
from cardkit.play.reply import Error, Page, Screen
from cardkit.saving.driver import Driver

# Everything is laid out on a table of this size, which is then scaled to fit the window.
WIDTH, HEIGHT = 960, 680
FELT, RAIL, CHALK, DIM, ALARM = "#176b42", "#4a2c17", "#f2f7ef", "#a9d3b9", "#ffc4b8"


class Window(ABC, Generic[AnyGame]):
    def __init__(self, root: tk.Tk, driver: Driver[AnyGame]) -> None:
        self.root, self.driver = root, driver
        self.news: list[str] = []
        self.is_mistake = False
        self._help = ""
        self._actions: dict[str, Callable[[], object]] = {}
        self._scale, self._left, self._top = 1.0, 0.0, 0.0
        self.canvas = tk.Canvas(root, width=WIDTH, height=HEIGHT, bg=RAIL, highlightthickness=0)
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", lambda _: self.redraw())
        self.canvas.bind("<Button-1>", self._clicked)
        self.canvas.bind("<Motion>", self._hovered)
        root.bind("<Key>", self._pressed)
        root.bind("<Control-q>", lambda _: root.destroy())
        root.minsize(WIDTH // 2, HEIGHT // 2)
        self._show(driver.opening())

    @property
    def game(self) -> AnyGame:
        return self.driver.game

    def run(self) -> None:
        """Show the window until it is closed, or Ctrl-C is pressed where it was started."""
        interrupted = []

        def interrupt(*_: object) -> None:
            interrupted.append(True)
            self.root.quit()

        def wake() -> None:  # Python hears signals only while it is running.
            self.root.after(200, wake)

        signal.signal(signal.SIGINT, interrupt)
        wake()
        self.root.mainloop()
        if interrupted:
            raise KeyboardInterrupt

    def send(self, line: str) -> None:
        """Play a line, as if it had been typed at the terminal."""
        reply = self.driver.send(line)
        if self.driver.has_left:
            self.root.destroy()
        else:
            self._show(reply)
            self.redraw()

    def new_game(self) -> None:
        self.send("new")

    def _show(self, reply: list[str]) -> None:
        self.forget_choice()
        self.root.title(f"{self.game.program}, seed {self.game.seed}")
        self._help = "\n".join(part for part in reply if isinstance(part, Page))
        if not self._help:
            self.news = [part for part in reply if not isinstance(part, Screen)]
            self.is_mistake = any(isinstance(part, Error) for part in reply)

    @abstractmethod
    def draw(self) -> None:
        """Draw the game with `place`, `write` and `button`."""

    @abstractmethod
    def forget_choice(self) -> None:
        """Drop whatever is selected or half typed."""

    @abstractmethod
    def press(self, key: str, character: str) -> None:
        """Act on a key, given by its Tk name and by what it types."""

    def redraw(self) -> None:
        width, height = self.canvas.winfo_width(), self.canvas.winfo_height()
        self._scale = min(width / WIDTH, height / HEIGHT)
        self._left, self._top = (
            (width - WIDTH * self._scale) / 2,
            (height - HEIGHT * self._scale) / 2,
        )
        self._actions.clear()
        self.canvas.delete("all")
        rim = 10 * self._scale
        rounded(self.canvas, (rim, rim, width - rim, height - rim), 6 * rim, FELT, SHADOW, 3)
        self.draw()
        if self._help:
            self.panel(60, 130, WIDTH - 120, 380, PAPER)
            style = ("Courier", *font(16 * self._scale)[1:])
            self.canvas.create_text(
                self._at(WIDTH / 2, 300), text=self._help, font=style, fill=BLACK
            )
            self.write(WIDTH / 2, 480, "Click or press any key to go on.", colour=BLACK)

    def place(
        self,
        x: float,
        y: float,
        width: float,
        tag: str = "",
        action: Callable[[], object] | None = None,
    ) -> Place:
        if action:
            self._actions[tag] = action
        return Place(self.canvas, *self._at(x, y), width * self._scale, tag)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 17,
        colour: str = CHALK,
        *,
        bold: bool = False,
        tag: str = "",
    ) -> None:
        style = font(size * self._scale, "bold" if bold else "normal")
        room = (WIDTH - 80) * self._scale
        self.canvas.create_text(
            self._at(x, y),
            text=text,
            font=style,
            fill=colour,
            justify="center",
            width=room,
            tags=tag,
        )

    def write_news(self, y: float, lines: Iterable[str]) -> None:
        self.write(
            WIDTH / 2, y, "\n".join(lines), 16, ALARM if self.is_mistake else CHALK, tag="news"
        )

    def panel(
        self, x: float, y: float, width: float, height: float, fill: str, tag: str = ""
    ) -> None:
        box = (*self._at(x, y), *self._at(x + width, y + height))
        rounded(self.canvas, box, 16 * self._scale, fill, SHADOW, tag=tag)

    def button(
        self,
        box: tuple[float, float, float, float],
        tag: str,
        label: str,
        action: Callable[[], object],
        *,
        is_chosen: bool = False,
        size: float = 15,
    ) -> None:
        x, y, width, height = box
        self._actions[tag] = action
        self.panel(*box, GOLD if is_chosen else "#efe6cf", tag)
        self.write(x + width / 2, y + height / 2, label, size, BLACK, bold=True, tag=tag)

    def toolbar(self, buttons: dict[str, tuple[str, Callable[[], object]]]) -> None:
        """A row of buttons along the bottom: for each name, its key and its action."""
        pitch = min(170, (WIDTH - 50) / len(buttons))
        for at, (name, (key, action)) in enumerate(buttons.items()):
            x = WIDTH / 2 + pitch * (at - len(buttons) / 2) + 4
            self.button((x, HEIGHT - 62, pitch - 8, 36), name, f"{name} ({key})", action, size=13)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * self._scale, self._top + y * self._scale

    def _action_at(self, event: "tk.Event[tk.Canvas]") -> Callable[[], object] | None:
        under = self.canvas.find_overlapping(event.x, event.y, event.x, event.y)
        tags = self.canvas.gettags(under[-1]) if under else ()
        return next((self._actions[tag] for tag in tags if tag in self._actions), None)

    def _clicked(self, event: "tk.Event[tk.Canvas]") -> None:
        if not self._closes_help() and (action := self._action_at(event)):
            action()

    def _hovered(self, event: "tk.Event[tk.Canvas]") -> None:
        self.canvas.configure(cursor="hand2" if self._action_at(event) else "")

    def _pressed(self, event: "tk.Event[tk.Misc]") -> None:
        if not self._closes_help():
            self.press(event.keysym, event.char if event.char.isprintable() else "")

    def _closes_help(self) -> bool:
        was_open, self._help = bool(self._help), ""
        if was_open:
            self.redraw()
        return was_open
