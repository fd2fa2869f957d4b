"""Each game's window extends this one. A click or a key becomes a line that a player could type."""

import signal
import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial
from time import monotonic
from typing import Any, Generic

from cardkit.gui.bars import HEADER, MESSAGE, TOOLBAR, Button, footer, header
from cardkit.gui.display import remember_size
from cardkit.gui.keys import ENTER, ESCAPE, MODIFIERS, QUIT_KEY, key_name
from cardkit.gui.mouse import Mouse
from cardkit.gui.pen import ALARM, BAR, BLACK, CHALK, DIM, FELT, GOLD, PAPER, Box, Look
from cardkit.gui.scene import ANY_KEY, FRAME, MIDDLE, WIDTH, Piece, Scene
from cardkit.gui.widgets import label, panel
from cardkit.play.game import AnyGame
from cardkit.play.progress import on_progress
from cardkit.play.reply import Daily, Error, Hint, Listing, Notice, Outcome, Page, Screen
from cardkit.play.wrapping import packed
from cardkit.session import Session, on_stop_signal

TICK = 100  # The table is brought up to date this often, in milliseconds.
SHARED_KEYS = {"review": "F8", "stats": "F9", "new": "F2"}  # These work between rounds too.
THINKING_DELAY = 0.1  # Work shorter than this, in seconds, shows no sign and drops no keys.


class Window(ABC, Generic[AnyGame]):
    """A game's window says what is on the table, and which line each click and key stands for."""

    # These finished rounds are shown one by one, in place of the game, as the player goes on.
    ended: tuple[Any, ...] = ()

    def __init__(self, root: tk.Tk, session: Session[AnyGame], notices: Iterable[str] = ()) -> None:
        self.root, self.session = root, session
        self.news: list[str] = []  # These parts of the last reply say what the table does not show.
        self.hint: object = None  # This is the move that was just hinted.
        self.error = self.page = self._heading = ""
        self._next_update = 0.0
        self._notices: list[str] = []
        self._is_thinking = self._must_stop = self._is_hidden = False
        self._is_closed = self._is_interrupted = False
        self._system: str = root.tk.call("tk", "windowingsystem")
        canvas = tk.Canvas(root, bg=FELT, highlightthickness=0)
        canvas.pack(fill="both", expand=True)
        canvas.bind("<Configure>", self._resized)
        canvas.bind("<Destroy>", lambda _: self.close())
        self.scene = Scene(canvas)
        self._mouse = Mouse(self.scene, self._accepts_press)
        root.bind("<Key>", self._key_pressed)
        root.bind("<Unmap>", lambda _: self._run_clock(is_hidden=True))
        root.bind("<Map>", lambda _: self._run_clock(is_hidden=False))
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.focus_force()
        self._show_reply([*map(Notice, notices), *session.opening()], before=None)
        root.after(TICK, self._tick)

    @abstractmethod
    def table(self, area: Box) -> Iterable[Piece]:
        """Return the game's own pieces, from the lowest up. The area lies between the bars."""

    @abstractmethod
    def figures(self) -> list[tuple[str, object]]:
        """Return the names and values that the header shows."""

    @abstractmethod
    def buttons(self) -> list[Button]:
        """Return the game's own part of the toolbar."""

    @abstractmethod
    def tip(self) -> str:
        """Say what the player can do now."""

    @abstractmethod
    def guide(self) -> str:
        """Return the page of help."""

    @abstractmethod
    def press(self, key: str) -> None:
        """Act on a key that no button has."""

    @abstractmethod
    def answered(self, reply: list[str], before: AnyGame | None) -> None:
        """Catch up after a reply. `before` is the game as it was, or None if the game is new."""

    def remarks(self) -> list[str]:
        """Return the news that goes under the table, in place of the tip."""
        return []

    def page_pieces(self, area: Box, cover: Piece) -> Iterator[Piece]:
        """Show the page. The cover is unseen, and closes the page at any click or key."""
        height = 21 * len(self.page.splitlines()) + 50
        paper = area.grown(-30, min((height - area.height) / 2, -4))
        yield Piece("paper", paper, panel(PAPER, BAR, thick=3))
        yield Piece("page", paper.grown(-24, -16), label(self.page, 17, BLACK, style="columns"))
        yield cover

    def idle(self) -> None:
        """Do what needs no click or key. This is called at each tick."""

    @property
    def can_play(self) -> bool:
        return not (self.game.is_over or self.ended)

    @property
    def game(self) -> AnyGame:
        return self.session.game

    def button(self, line: str, key: str, is_enabled: bool = True) -> Button:
        """Return a button that sends a line. It is dim if the line could only be refused."""
        dialogue = self.session.dialogue
        if dialogue.why_not(line) or (line in dialogue.move_words and self.game.why_not(line)):
            is_enabled = False
        if self.ended and line not in SHARED_KEYS:
            is_enabled = False  # The line would act on a round that is not on show.
        return Button(line.capitalize(), key, partial(self.send, line), is_enabled)

    def next_button(self, y: float, label: str = "") -> Piece:
        """Return the button that leaves a finished game; or, under this label, a finished round."""
        button = Button(label if self.ended else "New game", ENTER, self._go_on)
        return button.piece(Box(MIDDLE - 80, y, 160, 46), GOLD)

    def run(self) -> None:
        """Show the window until it is closed, or a signal comes, which is seen by the next tick."""
        signal.signal(signal.SIGINT, lambda *_: self.close(is_interrupted=True))
        on_stop_signal(lambda *_: self.close(is_interrupted=True))
        self.root.mainloop()
        size = self.scene.bounds.scaled(self.scene.scale)  # The window itself may be gone.
        remember_size(self.game.program, (round(size.width), round(size.height)))
        if self._is_interrupted:
            raise KeyboardInterrupt

    def close(self, is_interrupted: bool = False) -> None:
        self._is_closed = self._must_stop = True
        self._is_interrupted |= is_interrupted
        self.root.quit()

    def send(self, line: str) -> None:
        """Play a line, as if it had been typed at the terminal."""
        self._mouse.cancel()
        game, before = self.game, self.game.copy()
        self._must_stop, self._next_update = False, monotonic() + THINKING_DELAY
        try:
            with on_progress(self._handle_events):
                reply = self.session.send(line)
        except KeyboardInterrupt:  # `_handle_events` cancels work as Ctrl-C does at a terminal.
            reply = ["Stopped thinking."]
        finally:
            self._is_thinking = False
        if self.session.has_left or self._is_closed:
            self.close()
        else:
            self._show_reply(reply, before if game is self.game else None)

    def redraw(self) -> None:
        if self.scene.pieces and not self._is_closed:  # A scene is empty until it has a size.
            self.scene.show(self._pieces())

    def _show_reply(self, reply: list[str], before: AnyGame | None) -> None:
        if before is None:
            game, self.ended = self.game, ()
            # Only a window's first game, which finds no heading, can be the daily deal.
            names = [part for part in reply if isinstance(part, Daily) and not self._heading]
            name = names[0] if names else f"Seed {game.seed}"
            self._heading = f"{name}\n{game.statistics_row().variant}"
            self.root.title(f"{game.program}, seed {game.seed}")
        self.error, self.page, self.hint, notices, news = "", "", None, [], []
        for part in reply:
            if isinstance(part, Error):
                self.error = part
            elif isinstance(part, Page):
                self.page = part
            elif isinstance(part, Listing):
                self.page = "\n".join(packed(part.splitlines(), "    "))
            elif isinstance(part, Notice | Daily):
                notices.append(part)
            elif not isinstance(part, Screen):
                news.append(part)
                self.hint = part.move if isinstance(part, Hint) else self.hint
        self._notices = [*self._notices, *notices] if self.page else [*notices]
        if self.page:
            self._mouse.skip_double()
        elif not self.error:
            self.news = news
        self.answered(reply, before)
        self._run_clock(self._is_hidden)
        self.redraw()

    def _go_on(self) -> None:
        self._mouse.skip_double()
        if self.ended:
            self.ended = self.ended[1:]
            self._show_reply([], self.game)
        else:
            self.send("new")

    def _handle_events(self) -> None:
        """Handle the window's events from inside slow work, and cancel the work if asked to."""
        if monotonic() >= self._next_update:
            if not self._is_thinking:
                self._is_thinking = True
                self.redraw()
            self.root.update()
            self._next_update = monotonic() + FRAME / 1000
        if self._must_stop:
            raise KeyboardInterrupt

    def _tick(self) -> None:
        self.root.after(TICK, self._tick)
        if not (self._is_thinking or self.page):
            self.idle()
        self.redraw()

    def _run_clock(self, is_hidden: bool) -> None:
        """The clock runs only while the round in hand can be seen."""
        self._is_hidden = is_hidden
        self.session.run_clock(not (is_hidden or self.ended))

    def _resized(self, event: "tk.Event[tk.Canvas]") -> None:
        self._mouse.cancel()
        self.scene.resize(event.width, event.height, self._pieces)

    def _accepts_press(self, event: "tk.Event[Any]") -> bool:
        self._must_stop |= self._is_thinking
        return not (self._is_thinking or int(event.state) & MODIFIERS[self._system])

    def _key_pressed(self, event: "tk.Event[tk.Misc]") -> None:
        if not (key := key_name(event, self._system)):
            return
        self._mouse.cancel()
        if key == QUIT_KEY:
            self.close()
        elif self._is_thinking:
            self._must_stop |= key == ESCAPE
        elif click := self.scene.click_for(key):
            click()
        elif self.can_play:
            self.press(key)
            self.redraw()

    def _show_page(self, page: str) -> None:
        self.page = page
        self._mouse.skip_double()
        self.redraw()

    def _pieces(self) -> Iterator[Piece]:
        bounds = self.scene.bounds
        area = Box(0, bounds.y + HEADER, WIDTH, bounds.height - HEADER - MESSAGE - TOOLBAR)
        buttons = [*self.buttons(), *(self.button(line, key) for line, key in SHARED_KEYS.items())]
        buttons.append(Button("Help", "F1", lambda: self._show_page(self.guide())))
        yield from self.table(area)
        yield from footer(bounds, self._message(), buttons)
        yield from header(bounds, self._heading, self.figures())
        if self.page:
            close = partial(self._show_page, "")
            cover = Piece("cover", bounds, panel(""), close, close, keys=(ANY_KEY,))
            yield from self.page_pieces(area, cover)

    def _message(self) -> Look:
        if self._is_thinking:
            return label("Thinking… Click or press Esc to stop.", ink=GOLD)
        if self.page:
            return label("Click or press any key to go on.", 15, DIM)
        parts = [*self._notices, *([self.error] if self.error else self.remarks())]
        if not parts:
            return label(self.tip() if self.can_play else "", 15, DIM)
        has_verdict = any(isinstance(part, Outcome) for part in parts)
        ink = ALARM if self.error else GOLD if has_verdict else CHALK
        return label("   ".join(" ".join(part.split()) for part in parts), ink=ink)
