"""Rummy in a window."""

from collections.abc import Callable, Iterator
from functools import partial

from cardkit import Card
from cardkit.gui.faces import GOLD
from cardkit.gui.window import DIM, WIDTH, Window
from cardkit.play.words import counted
from rummy.game import Rummy
from rummy.grouping import grouped
from rummy.melds import HAND_SIZE
from rummy.render import computer_turn, verdict
from rummy.rules import COMPUTER, YOU

PICKED = "#8fd8ff"


class GameWindow(Window[Rummy]):
    cursor: int | None  # The place in the hand that the arrow keys are on.

    def _groups(self, seat: int) -> list[list[Card]]:
        return grouped(self.game.table.seats[seat].hand, self.game.rules.ace_high)

    def forget_choice(self) -> None:
        self.cursor = None

    def draw(self) -> None:
        self._draw_computer()
        self._draw_piles()
        self._draw_hand()
        if self.game.is_over:
            self.write(WIDTH / 2, 380, verdict(self.game.table), 34, GOLD, bold=True, tag="verdict")
        else:
            self.write_news(
                374, ["  ·  ".join(self.news[:2]), " ".join(" ".join(self.news[2:]).split())]
            )
            throw = "Click a card to throw it, or choose it with ← → and press Enter."
            pick = "Pick: click the pack (P) or the discard pile (D)."
            self.write(WIDTH / 2, 600, throw if self.game.table.picked else pick, 15, DIM)
        self.toolbar(self._buttons())

    def _draw_computer(self) -> None:
        self.write(WIDTH / 2, 30, f"Computer ({self.game.opponent})", 15, DIM)
        if self.game.state.last_turn and self.game.table.winner != YOU:
            self.write(WIDTH / 2, 175, computer_turn(self.game.state.last_turn), 16)
        if self.game.is_over:
            for x, card in _spread(self._groups(COMPUTER), 78):
                self.place(x, 46, 78, "computer-face").face(card)
        else:
            for at in range(HAND_SIZE):
                self.place(WIDTH / 2 - 39 + 36 * (at - 4.5), 46, 78).back()

    def _draw_piles(self) -> None:
        table = self.game.table
        for tag, x, cards in (("pack", 370, table.pack), ("discard", 498, table.discards)):
            action = None if self.game.is_over else partial(self.send, tag)
            place = self.place(x, 198, 92, tag, action)
            if not (self.game.is_over or table.picked):
                place.halo()
            if not cards:
                place.empty()
            elif tag == "pack":
                place.back()
            else:
                place.face(cards.peek())
        self.write(290, 263, f"Pack\n{counted(len(table.pack), 'card')}", 16, DIM)
        self.write(670, 263, f"Discard pile\n{counted(len(table.discards), 'card')}", 16, DIM)

    def _draw_hand(self) -> None:
        for at, (x, card) in enumerate(_spread(self._groups(YOU), 104)):
            action = None if self.game.is_over else partial(self.send, str(card))
            place = self.place(x, 418 if at == self.cursor else 434, 104, f"card-{card}", action)
            if at == self.cursor or card == self.game.table.picked:
                place.halo(GOLD if at == self.cursor else PICKED)
            place.face(card)

    def _buttons(self) -> dict[str, tuple[str, Callable[[], object]]]:
        words = {} if self.game.is_over else {"Help": "F1", "Hint": "H", "Pile": "L"}
        playing = {name: (key, partial(self.send, name)) for name, key in words.items()}
        return {**playing, "New game": ("F2", self.new_game)}

    def press(self, key: str, character: str) -> None:
        shortcuts = dict(self._buttons().values())
        hand = [card for group in self._groups(YOU) for card in group]
        is_enter = key in ("Return", "KP_Enter", "space")
        if key.upper() in shortcuts:
            shortcuts[key.upper()]()
        elif self.game.is_over:
            return
        elif key.lower() in ("p", "d"):
            self.send(key)
        elif key in ("Left", "Right"):
            step = 1 if key == "Right" else -1
            self.cursor = (min(step, 0) if self.cursor is None else self.cursor + step) % len(hand)
            self.redraw()
        elif is_enter and self.cursor is not None:
            self.send(str(hand[self.cursor]))


def _spread(groups: list[list[Card]], width: float) -> Iterator[tuple[float, Card]]:
    """The left edge of each card. They overlap within a group, as little as the table allows."""
    gap, overlaps = 14, sum(len(group) - 1 for group in groups)
    solid = len(groups) * (width + gap) - gap
    pitch = min(0.62 * width, (WIDTH - 60 - solid) / overlaps)
    x = (WIDTH - solid - pitch * overlaps) / 2
    for group in groups:
        for card in group:
            yield x, card
            x += pitch
        x += width + gap - pitch
