"""This module plays the 24 game in a window."""

from collections.abc import Iterator
from functools import partial
from itertools import dropwhile, groupby

from cardkit.gui.bars import Button
from cardkit.gui.faces import card_box, face, number_face
from cardkit.gui.keys import ENTER, ESCAPE
from cardkit.gui.pen import ALARM, BAR, CHALK, DIM, GOLD, LINE, SKY, Box
from cardkit.gui.scene import MIDDLE, WIDTH, Piece
from cardkit.gui.widgets import label, panel
from cardkit.gui.window import Window
from cardkit.play.input_lines import LINE_LIMIT
from cardkit.play.reply import Outcome
from cardkit.play.text import on_the_clock
from game24.events import Call
from game24.game import Game24
from game24.render import Working, show_entry
from game24.round import Round
from game24.rules import CARD_LETTERS, RESULT, Entry

CARD_WIDTH, PITCH = 150, 190
CONTROLS = Box(20, 356, WIDTH - 40, 58)
LONGEST_SHOWN = 40  # Only this many characters of the typed line are shown.
LATE = 1.0  # For this many seconds after a call, a player's number is a late call, not an answer.
OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
GUIDE = """\
Click a card, an operator and a card; or type any of the above and press Enter.
Esc clears the line. After a hint, Enter plays it. In a race between players,
call by clicking your name or pressing your number."""


class GameWindow(Window[Game24]):
    """Clicks and keys both write on one line, which is played when it is complete."""

    _typed, _late_until = "", 0.0
    ended: tuple[Round, ...]

    @property
    def _round(self) -> Round:
        """Return the round that is on show."""
        return self.ended[0] if self.ended else self.game.round

    def answered(self, reply: list[str], before: Game24 | None) -> None:
        game, self._typed = self.game, ""
        has_called = before and before.awaits_call and not game.awaits_call
        self._late_until = self.session.seconds + LATE if has_called else 0
        if before and len(game.state) > len(before.state):
            self.ended = (game.rounds[-2],)

    def idle(self) -> None:
        """A rival answers when its time comes, but interrupts no entry that has been begun."""
        if self.session.seconds >= self.game.deadline and not (self._typed or self.ended):
            self.send("look")

    def figures(self) -> list[tuple[str, object]]:
        game, now = self.game, self._round
        figures: list[tuple[str, object]] = []
        if game.rules.length > 1:
            number = len(game.state) - len(self.ended)
            figures.append(("Round", f"{number} of {game.rules.length}"))
        if not game.rules.players:
            figures.append(("Chances", game.rules.tries - now.misses))
        figures += game.scores.items() if game.rules.is_race else [("Score", game.score)]
        seconds = now.seconds if now.result else max(self.session.seconds - now.began, 0)
        return [*figures, ("Time", on_the_clock(seconds))]

    def buttons(self) -> list[Button]:
        game, rules = self.game, self.game.rules
        buttons = [] if rules.is_race else [self.button("hint", "F3")]
        if rules.players:
            buttons.append(self.button("pass", "F3", not game.awaits_call))
        restart = self.button("restart", "F5", bool(game.round.entries))
        buttons += [self.button("undo", "F4"), restart, self.button("solve", "F6")]
        if rules.any_hand or rules.own_cards:
            buttons.append(self.button("impossible", "F7"))
        return buttons

    def tip(self) -> str:
        if self.game.awaits_call:
            return "Who has it? Click your name, or press your number."
        if self.game.rules.any_hand:
            return "Make 24, using each card once; or press Impossible if it cannot be done."
        if not self.game.round.is_solvable:
            return "These cards cannot make 24. Press Impossible to claim that."
        return "Make 24, using each card once."

    def guide(self) -> str:
        return f"{self.session.dialogue.manual()}\n\n{GUIDE}"

    def table(self, area: Box) -> Iterator[Piece]:
        yield from self._cards()
        if self._round.result:
            yield from self._report(Box(20, 346, WIDTH - 40, 222), headline=42)
            yield self.next_button(574, "Next round")
        else:
            yield from self._players() if self.game.awaits_call else self._operators()
            yield from self._line()
            yield from self._report(Box(20, 490, WIDTH - 40, 128), headline=28)

    def _cards(self) -> Iterator[Piece]:
        """A round that is over shows the cards as dealt, as its solution names them."""
        now, chosen = self._round, self._typed.upper().split()[:1]
        table = now.dealt if now.result else now.table
        cards = dict(zip(CARD_LETTERS, now.hand, strict=True))
        hinted = (self.hint.left, self.hint.right) if isinstance(self.hint, Entry) else ()
        for at, (letter, value) in enumerate(table.items()):
            mark = GOLD if [letter] == chosen else SKY if letter in hinted else ""
            box = card_box(MIDDLE + PITCH * (at - (len(table) - 1) / 2), 84, CARD_WIDTH)
            caption = label(f"{letter}: {value}", 22, mark or CHALK, style="bold")
            yield Piece(f"caption-{letter}", Box(box.x, 304, box.width, 32).grown(15, 0), caption)
            look = face(cards[letter], mark) if letter in cards else number_face(str(value), mark)
            is_live = self.can_play and not self.game.awaits_call
            click = partial(self._choose_card, letter) if is_live else None
            yield Piece(f"card-{letter}", box.moved(0, -12 if mark == GOLD else 0), look, click)

    def _operators(self) -> Iterator[Piece]:
        hinted = self.hint.operator if isinstance(self.hint, Entry) else None
        first_word = self._typed.strip().partition(" ")[0]
        boxes = CONTROLS.columns(len(OPERATORS), widest=92)
        for at, (operator, sign) in enumerate(OPERATORS.items()):
            line = f"{first_word} {operator} "
            button = Button(sign, "", partial(self._write, line), is_enabled=bool(first_word))
            mark = GOLD if self._typed == line else SKY if operator == hinted else ""
            yield button.piece(boxes[at].grown(-7, 0), mark)._replace(name=f"operator-{at}")

    def _players(self) -> Iterator[Piece]:
        names = self.game.rules.players
        for at, box in enumerate(CONTROLS.columns(len(names), widest=180)):
            call = str(Call(at))
            button = Button(names[at], call, partial(self.send, call), at not in self._round.out)
            yield button.piece(box.grown(-5, 0))._replace(name=f"player-{call}")

    def _line(self) -> Iterator[Piece]:
        box = Box(MIDDLE - 300, 432, 600, 44)
        invitation = "Click a card, an operator and a card, or type and press Enter"
        if self.game.awaits_call:
            invitation = "Who has it?"
        typed = label(f"{self._typed[-LONGEST_SHOWN:]}|", 22)
        yield Piece("field", box, panel(BAR, LINE))
        yield Piece("typed", box.grown(-8, 0), typed if self._typed else label(invitation, 16, DIM))

    def _report(self, box: Box, headline: float) -> Iterator[Piece]:
        """Show the verdict or the caller's name, over the working and the rest of the news."""
        now = self._round
        verdicts: list[str] = [part for part in self.news if isinstance(part, Outcome)]
        parts = [part for part in self.news if not isinstance(part, Outcome)]
        ink = GOLD if now.result == "won" else ALARM
        if now.result and not verdicts:
            verdicts = [now.result.capitalize()]
        if now.caller is not None and not now.result:
            verdicts, ink = [f"{self.game.rules.players[now.caller]} has it"], GOLD
        if now.entries and (RESULT in now.table or not now.result):
            # The last reply has only its own entries, so all of this try's take their place.
            worked = map(Working, map(show_entry, now.entries, now.tables))
            parts = [*worked, *dropwhile(lambda part: isinstance(part, Working), parts)]
        top = box._replace(height=1.4 * headline if verdicts else 0)
        if verdicts:
            yield Piece("verdict", top, label("   ".join(verdicts), headline, ink, style="bold"))
        lines = []
        for part_type, alike in groupby(parts, type):
            separator = "   ·   " if part_type is Working else "\n"
            lines.append(separator.join(map(str.strip, alike)))
        rest = box._replace(y=top.bottom, height=min(box.height - top.height, 30 * len(parts)))
        yield Piece("news", rest, label("\n".join(lines), 19))

    def _choose_card(self, letter: str) -> None:
        match self._typed.upper().split():
            case [first, operator] if operator in OPERATORS and first != letter:
                self.send(f"{first} {operator} {letter}")
            case words:
                self._write("" if words[:1] == [letter] else letter)

    def _write(self, line: str) -> None:
        self._typed, self.error = line[:LINE_LIMIT], ""
        self.redraw()

    def press(self, key: str) -> None:
        if self.game.awaits_call:
            return  # The players' buttons have their numbers, and no stray key may get in the way.
        numbers = [str(Call(at)) for at in range(len(self.game.rules.players))]
        if key in numbers and not self._typed and self.session.seconds < self._late_until:
            return
        if key == ENTER and (self._typed.strip() or self.hint):
            self.send(self._typed.strip() or "ok")
        elif key in ("BackSpace", ESCAPE):
            self._write("" if key == ESCAPE else self._typed[:-1])
        elif len(key) == 1:
            self._write(self._typed + key)
