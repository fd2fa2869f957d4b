"""The 24 game in a window."""

from collections.abc import Callable
from functools import partial

from cardkit.gui.faces import GOLD, SHADOW
from cardkit.gui.window import CHALK, DIM, WIDTH, Window
from cardkit.play.reply import Verdict
from cardkit.play.typed import LINE_LIMIT
from game24.game import Game24
from game24.render import Working
from game24.rules import CARD_LETTERS

CARD, PITCH = 140, 180
OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


class GameWindow(Window[Game24]):
    """Clicks and keys both write on one line, which is played when it is complete."""

    typed: str

    def forget_choice(self) -> None:
        self.typed = ""

    def draw(self) -> None:
        game = self.game
        self.write(130, 46, f"Chances: {game.chances_left}", 20, bold=True, tag="chances")
        rounds = (
            f"Round {len(game.rounds)} of {game.rules.rounds}" if game.rules.rounds else "Make 24"
        )
        self.write(WIDTH / 2, 46, rounds, 26, GOLD, bold=True)
        self.write(WIDTH - 130, 46, f"Score: {game.score}", 20, bold=True, tag="score")
        self._draw_cards()
        if not game.is_over:
            self._draw_controls()
        verdicts = [line for line in self.news if isinstance(line, Verdict)]
        top = 370 if game.is_over else 484
        self.write(
            WIDTH / 2,
            top,
            "".join(verdicts),
            54 if game.is_over else 30,
            GOLD,
            bold=True,
            tag="verdict",
        )
        lines = [line for line in self.news if not isinstance(line, Verdict)]
        # The worked entries of a whole answer and a solution together would not fit.
        shown = (
            [line for line in lines if not isinstance(line, Working)] if len(lines) > 5 else lines
        )
        self.write_news(top + (110 if game.is_over else 72 if verdicts else 50), shown)
        self.toolbar(self._buttons())

    def _draw_cards(self) -> None:
        table, chosen = self.game.round.table, self.typed.upper().split()[:1]
        for at, (letter, value) in enumerate(table.items()):
            x = WIDTH / 2 + PITCH * (at - (len(table) - 1) / 2)
            is_chosen = [letter] == chosen
            action = None if self.game.is_over else partial(self._choose_card, letter)
            place = self.place(
                x - CARD / 2, 80 if is_chosen else 92, CARD, f"card-{letter}", action
            )
            if is_chosen:
                place.halo()
            if letter in self.game.round.dealt:
                place.face(self.game.round.hand[CARD_LETTERS.index(letter)])
            else:
                place.value(str(value))
            self.write(x, 314, f"{letter}: {value}", 21, GOLD if is_chosen else CHALK, bold=True)

    def _draw_controls(self) -> None:
        for at, (operator, sign) in enumerate(OPERATORS.items()):
            box = (WIDTH / 2 + 84 * (at - 2) + 7, 344, 70, 56)
            choose, is_chosen = (
                partial(self._choose_operator, operator),
                self.typed.endswith(f" {operator} "),
            )
            self.button(box, f"operator{at}", sign, choose, is_chosen=is_chosen, size=34)
        self.panel(WIDTH / 2 - 290, 414, 580, 40, SHADOW)
        if self.typed:
            self.write(WIDTH / 2, 434, f"{self.typed[-40:]}|", 20)
        else:
            self.write(
                WIDTH / 2,
                434,
                "Click a card, an operator and a card, or type and press Enter",
                16,
                DIM,
            )

    def _buttons(self) -> dict[str, tuple[str, Callable[[], object]]]:
        words = {"Help": "F1", "Hint": "F3", "Undo": "F4", "Restart": "F5", "Solve": "F6"}
        if self.game.may_be_impossible:
            words["Impossible"] = "F7"
        playing = {name: (key, partial(self.send, name)) for name, key in words.items()}
        new: dict[str, tuple[str, Callable[[], object]]] = {"New": ("F2", self.new_game)}
        return new if self.game.is_over else {**playing, **new}

    def _choose_card(self, letter: str) -> None:
        match self.typed.upper().split():
            case [first, operator] if operator in OPERATORS and first != letter:
                self.send(f"{first} {operator} {letter}")
            case words:
                self.typed = "" if words[:1] == [letter] else letter
                self.redraw()

    def _choose_operator(self, operator: str) -> None:
        if words := self.typed.split():
            self.typed = f"{words[0]} {operator} "
        else:
            self.news, self.is_mistake = ["Choose a card first."], True
        self.redraw()

    def press(self, key: str, character: str) -> None:
        shortcuts = dict(self._buttons().values())
        if key in shortcuts:
            shortcuts[key]()
        elif key in ("Return", "KP_Enter") and self.game.is_over:
            self.new_game()
        elif key in ("Return", "KP_Enter") and self.typed.strip():
            self.send(self.typed)
        elif not self.game.is_over:
            edits = {"BackSpace": self.typed[:-1], "Escape": ""}
            self.typed = edits.get(key, self.typed + character)[:LINE_LIMIT]
            self.redraw()
