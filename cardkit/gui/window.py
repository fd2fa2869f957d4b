"""What the games' windows share. A click or a key becomes the line that a player would type."""

import signal
import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial
from time import monotonic
from typing import Any, Generic, NamedTuple

from cardkit.gui import confetti
from cardkit.gui.mouse import Mouse
from cardkit.gui.pen import ALARM, BAR, CHALK, DIM, FELT, GOLD, Box
from cardkit.gui.scene import FRAME, WIDTH, Action, Piece, Scene
from cardkit.gui.widgets import Figure, Keycap, Label, Panel, Sheet
from cardkit.play.game import AnyGame
from cardkit.play.reply import Error, Hint, Listing, Notice, Outcome, Page, Screen
from cardkit.play.wrapping import packed
from cardkit.session import Session

HEADER, MESSAGE, TOOLBAR = 44, 44, 54  # Heights.
BEAT = 200  # Milliseconds between looks at the clock.
PATIENCE = 0.1  # Seconds of thought that pass for none. Keys typed ahead of them are kept.
ENTER, ESCAPE = "Enter", "Escape"
# The bits of an event's state for Control, and for Command or Alt. Windows uses 0x8 for Num Lock.
SHORTCUT_BITS = {"x11": 0x4 | 0x8 | 0x40, "aqua": 0x4 | 0x8, "win32": 0x4 | 0x20000}


class Button(NamedTuple):
    label: str
    key: str
    action: Action
    is_enabled: bool = True

    def piece(self, box: Box, mark: str = "", name: str = "") -> Piece:
        look = Keycap(self.label, self.key, self.is_enabled, mark)
        name = name or self.label.replace(" ", "-")
        return Piece(name, box, look, self.action if self.is_enabled else None)


class _Stopped(Exception):
    """The player will not wait for slow work."""


class Window(ABC, Generic[AnyGame]):
    """A game's window says what is on the table, and which line each click and key stands for."""

    def __init__(self, root: tk.Tk, session: Session[AnyGame], notices: Iterable[str] = ()) -> None:
        self.root, self.session = root, session
        self.news: list[str] = []  # The parts of the last reply that the table does not show.
        self.hint: object = None  # The move that was just hinted.
        self.error = self.page = self._heading = ""
        self._next_breath = 0.0
        self._notices: list[str] = []
        self._is_thinking = self._must_stop = self._is_closed = False
        self._shortcut_bits = SHORTCUT_BITS[root.tk.call("tk", "windowingsystem")]
        canvas = tk.Canvas(root, bg=FELT, highlightthickness=0)
        canvas.pack(fill="both", expand=True)
        canvas.bind("<Configure>", self._resized)
        canvas.bind("<Destroy>", lambda _: self.close())
        self.scene = Scene(canvas)
        self._mouse = Mouse(self.scene, self._accepts_press)
        root.bind("<Key>", self._key_pressed)
        root.bind("<Control-q>", lambda _: self.close())
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.focus_force()
        self._take([*map(Notice, notices), *session.opening()], before=None)
        root.after(BEAT, self._beat)

    @abstractmethod
    def table(self, area: Box) -> Iterable[Piece]:
        """The game's own pieces, from the lowest up. The area is that between the bars."""

    @abstractmethod
    def figures(self) -> list[tuple[str, object]]:
        """The names and values that the header shows."""

    @abstractmethod
    def buttons(self) -> list[Button]:
        """The game's own part of the toolbar."""

    @abstractmethod
    def tip(self) -> str:
        """What the player can do now."""

    @abstractmethod
    def guide(self) -> str:
        """The page of help."""

    @abstractmethod
    def press(self, key: str) -> None:
        """Act on a key that no button has. It is the character typed, or else Tk's name."""

    @abstractmethod
    def answered(self, before: AnyGame | None) -> None:
        """Catch up with a line. `before` is the game as it was, unless this is another game."""

    def remarks(self) -> list[str]:
        """The news that goes under the table."""
        return self.news

    def idle(self) -> None:
        """Do what needs no click or key."""

    @property
    def is_paused(self) -> bool:
        """Whether a finished round is on show in place of the one in hand."""
        return False

    def unpause(self) -> None:
        """Put that round away."""

    @property
    def can_play(self) -> bool:
        return not (self.game.is_over or self.is_paused)

    @property
    def game(self) -> AnyGame:
        return self.session.game

    def button(self, line: str, key: str, is_enabled: bool = True) -> Button:
        """A button for a line that plays, so it is off while nothing can be played."""
        return Button(
            line.capitalize(), key, partial(self.send, line), is_enabled and self.can_play
        )

    def way_on(self, y: float, label: str = "") -> Piece:
        """The button that leaves a finished game; or, under this label, a finished round."""
        button = Button(label if self.is_paused else "New game", ENTER, self._go_on)
        return button.piece(Box(WIDTH / 2 - 80, y, 160, 46), GOLD)

    def run(self) -> None:
        """Show the window until it is closed, or its process is told to stop."""
        interrupted = []

        def interrupt(*_: object) -> None:
            interrupted.append(True)
            self.close()

        for number in (signal.SIGINT, signal.SIGTERM):  # Python hears them by the next beat.
            signal.signal(number, interrupt)
        self.root.mainloop()
        if interrupted:
            raise KeyboardInterrupt

    def close(self) -> None:
        self._is_closed = self._must_stop = True
        self.root.quit()

    def send(self, line: str) -> None:
        """Play a line, as if it had been typed at the terminal."""
        self._mouse.cancel()
        self._skip_pause()
        game, before = self.game, self.game.copy()
        self._must_stop, self._next_breath = False, monotonic() + PATIENCE
        try:
            reply = self.session.send(line, self._breathe)
        except _Stopped:
            reply = ["Stopped thinking."]
        finally:
            self._is_thinking = False
        if self.session.has_left or self._is_closed:
            self.close()
        else:
            self._take(reply, before if game is self.game else None)
            self.redraw()

    def celebrate(self) -> None:
        confetti.shower(self.scene, self.game.seed)

    def redraw(self) -> None:
        if self.scene.pieces and not self._is_closed:  # It has none until it has a size.
            self.scene.show(self._pieces())

    def _take(self, reply: list[str], before: AnyGame | None) -> None:
        confetti.sweep(self.scene)
        if before is None:
            self.root.title(f"{self.game.program}, seed {self.game.seed}")
            self._heading = f"Seed {self.game.seed}\n{self.game.statistics_row().variant}"
        self.error, self.page, self.hint, self._notices, news = "", "", None, [], []
        for part in reply:
            if isinstance(part, Error):
                self.error = part
            elif isinstance(part, Page):
                self.page = part
            elif isinstance(part, Listing):
                self.page = "\n".join(packed(part.splitlines(), "    "))
            elif isinstance(part, Notice):
                self._notices.append(part)
            elif not isinstance(part, Screen):
                news.append(part)
                self.hint = part.move if isinstance(part, Hint) else self.hint
        if self.page:
            self._mouse.skip_double()
        elif not self.error:
            self.news = news
        self.answered(before)

    def _go_on(self) -> None:
        self._mouse.skip_double()
        if self.is_paused:
            self.session.skip_time()
            self.unpause()
            self._take([], self.game)
            self.redraw()
        else:
            self.send("new")

    def _breathe(self) -> None:
        """Keep the window alive from inside slow work."""
        if monotonic() >= self._next_breath:
            if not self._is_thinking:
                self._is_thinking = True
                self.redraw()
            self.root.update()
            self._next_breath = monotonic() + FRAME / 1000
        if self._must_stop:
            raise _Stopped

    def _beat(self) -> None:
        self.root.after(BEAT, self._beat)
        self._skip_pause()
        if not (self._is_thinking or self.page):
            self.idle()
        self.redraw()

    def _skip_pause(self) -> None:
        if self.is_paused:
            self.session.skip_time()

    def _resized(self, event: "tk.Event[tk.Canvas]") -> None:
        self._mouse.cancel()
        self.scene.resize(event.width, event.height, self._pieces)

    def _accepts_press(self, event: "tk.Event[Any]") -> bool:
        self._must_stop |= self._is_thinking
        return not (self._is_thinking or int(event.state) & self._shortcut_bits)

    def _key_pressed(self, event: "tk.Event[tk.Misc]") -> None:
        key = event.char if event.char and event.char.isprintable() else event.keysym
        key = ENTER if key in ("Return", "KP_Enter") else key
        is_modifier = key.endswith(("_L", "_R", "_Lock", "_Shift"))
        if is_modifier or int(event.state) & self._shortcut_bits:
            return
        self._mouse.cancel()
        button = next((each for each in self._toolbar() if each.key == key.upper()), None)
        if self._is_thinking:
            self._must_stop |= key == ESCAPE
        elif self.page:
            self._turn_to("")
        elif button:
            if button.is_enabled:
                button.action()
        elif self.can_play:
            self.press(key)
            self.redraw()
        elif key == ENTER:
            self._go_on()

    def _turn_to(self, page: str) -> None:
        self.page = page
        self._mouse.skip_double()
        self.redraw()

    def _toolbar(self) -> list[Button]:
        return [
            *self.buttons(),
            Button("Review", "F8", partial(self.send, "review"), not self.is_paused),
            Button("Stats", "F9", partial(self.send, "stats")),
            Button("New", "F2", partial(self.send, "new")),
            Button("Help", "F1", lambda: self._turn_to(self.guide())),
        ]

    def _pieces(self) -> Iterator[Piece]:
        bounds = self.scene.bounds
        top, bottom = bounds.y + HEADER, bounds.bottom - TOOLBAR
        yield from self.table(Box(0, top, WIDTH, bottom - MESSAGE - top))
        yield Piece("top", bounds._replace(height=HEADER), Panel(BAR, radius=0))
        yield Piece("bottom", bounds._replace(y=bottom, height=TOOLBAR), Panel(BAR, radius=0))
        toolbar = self._toolbar()
        boxes = Box(6, bottom, WIDTH - 12, TOOLBAR).columns(len(toolbar), widest=116)
        for button, box in zip(toolbar, boxes, strict=True):
            yield button.piece(box.grown(-3, -6))
        yield Piece("message", Box(12, bottom - MESSAGE, WIDTH - 24, MESSAGE - 2), self._message())
        yield from self._header(Box(16, bounds.y, WIDTH - 32, HEADER))
        if self.page:
            close = partial(self._turn_to, "")
            yield Piece("page", Box(30, HEADER + 8, WIDTH - 60, 606), Sheet(self.page))
            yield Piece("cover", bounds, Panel(""), close, close)

    def _header(self, box: Box) -> Iterator[Piece]:
        figures = self.figures()
        room = min(104 * len(figures), 0.75 * box.width)
        heading = Label(self._heading, 14, DIM, align="left")
        yield Piece("heading", box._replace(width=box.width - room), heading)
        cells = box._replace(x=box.right - room, width=room).columns(len(figures), room)
        for at, (name, value) in enumerate(figures):
            yield Piece(f"figure-{at}", cells[at], Figure(name, str(value)))

    def _message(self) -> Label:
        if self._is_thinking:
            return Label("Thinking… Click or press Esc to stop.", ink=GOLD)
        parts = [*self._notices, *([self.error] if self.error else self.remarks())]
        if not parts:
            return Label(self.tip() if self.can_play else "", 15, DIM)
        has_verdict = any(isinstance(part, Outcome) for part in parts)
        ink = ALARM if self.error else GOLD if has_verdict else CHALK
        return Label("   ".join(" ".join(part.split()) for part in parts), ink=ink)
