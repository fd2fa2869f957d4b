"""This package plays rummy in a window."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import cast

from cardkit import format_cards
from cardkit.gui.bars import Button
from cardkit.gui.faces import back, card_box, face, space
from cardkit.gui.keys import ENTER, ESCAPE
from cardkit.gui.pen import CHALK, DIM, GOLD, SKY, Box
from cardkit.gui.scene import MIDDLE, WIDTH, Piece
from cardkit.gui.widgets import banner, label
from cardkit.gui.window import Window
from cardkit.play.text import counted
from rummy import render
from rummy.dialogue import RummyDialogue
from rummy.game import Deal, Rummy, State
from rummy.grouping import arranged
from rummy.melds import HAND_SIZE
from rummy.rules import COMPUTER, YOU, Pick, Throw
from rummy.window.hand import spread, tabs, trays

YOURS, THEIRS = card_box(MIDDLE, 440, 104), card_box(MIDDLE, 64, 78)  # Hands centre here.
PILES = {Pick.PACK: card_box(MIDDLE - 68, 250, 104), Pick.DISCARD: card_box(MIDDLE + 68, 250, 104)}
RAISED = 16  # The card under the arrow keys stands this far out of the hand.
GUIDE = """\
Pick      Click the pack or the discard pile, or press P or D.
Throw     Click a card, or drag it to the discard pile; or use ← → and Enter.
Hint      What the expert would do, and how near you are. Enter plays it.
Sort      Show your hand by sets, by suit or by rank.
Pile      List the discards."""


class GameWindow(Window[Rummy]):
    _cursor: int | None = None  # The arrow keys are on this place in the hand.
    ended: tuple[State, ...]

    @property
    def _state(self) -> State:
        """Return the state that is on show."""
        return self.ended[0] if self.ended else self.game.state

    @property
    def _dialogue(self) -> RummyDialogue:
        return cast(RummyDialogue, self.session.dialogue)

    def answered(self, reply: list[str], before: Rummy | None) -> None:
        game, self._cursor = self.game, None
        opening = game.state if game.is_touched else game.start
        seen = before.state if before else opening
        if game.state.hand_number > seen.hand_number:
            ends = (step.before for step in game.replay() if isinstance(step.event, Deal))
            self.ended = tuple(end for end in ends if end.hand_number >= seen.hand_number)

    def figures(self) -> list[tuple[str, object]]:
        state, rounds = self._state, self.game.rules.rounds
        yours, theirs = state.scores
        match = [("Hand", f"{state.hand_number} of {rounds}"), ("You", yours), ("Computer", theirs)]
        return [*(match if rounds else []), ("Turns", state.turns)]

    def buttons(self) -> list[Button]:
        order = render.ORDERS[(render.ORDERS.index(self._dialogue.order) + 1) % len(render.ORDERS)]
        keys = {"hint": "H", f"sort {order}": "S", "pile": "L"}
        return [self.button(line, key) for line, key in keys.items()]

    def remarks(self) -> list[str]:
        if self.hint:
            return [self.news[0], "Enter plays it."]
        return [*self.news, self.tip()] if self.can_play and self.news else []

    def tip(self) -> str:
        if self.game.table.picked:
            return "Click a card to throw it, or choose it with ← → and press Enter."
        return "Pick: click the pack (P) or the discard pile (D)."

    def guide(self) -> str:
        return f"{render.aim(self.game.rules)}\n\n{GUIDE}"

    def table(self, area: Box) -> Iterator[Piece]:
        if last_turn := self._state.last_turn:
            yield Piece("last-turn", Box(0, 208, WIDTH, 26), label(render.computer_turn(last_turn)))
        if self.hint:  # Its reasons are too long for the line under the table.
            reasons = label(" ".join(" ".join(self.news[1:]).split()), 15, style="left")
            yield Piece("reasons", Box(16, 56, 208, 360), reasons)
        parts = (self._computer(), self._piles(), self._hand()) if self.can_play else (self._end(),)
        names = set()
        for piece in chain(*parts):  # Two jokers are two pieces.
            name = f"{piece.name}-twin" if piece.name in names else piece.name
            names.add(name)
            yield piece._replace(name=name)

    def _computer(self) -> Iterator[Piece]:
        for at in range(HAND_SIZE):
            yield Piece(f"back-{at}", THEIRS.moved(34 * (at - (HAND_SIZE - 1) / 2), 0), back())
        if self._dialogue.style.notes and (taken := self._state.taken):
            note = label(f"It has taken and holds: {format_cards(taken)}", 14, DIM)
            yield Piece("taken", Box(0, 182, WIDTH, 22), note)

    def _piles(self) -> Iterator[Piece]:
        table, pack, discards = self.game.table, PILES[Pick.PACK], PILES[Pick.DISCARD]
        ink = DIM if table.picked else CHALK
        left = label(f"Pack (P)\n{counted(len(table.pack), 'card')}", 15, ink)
        right = label(f"Discard pile (D)\n{counted(len(table.discards), 'card')}", 15, ink)
        yield Piece("caption-pack", pack.moved(-142, 0).grown(28, 0), left)
        yield Piece("caption-discard", discards.moved(142, 0).grown(28, 0), right)
        yield Piece("place-pack", pack, back() if len(table.pack) > 1 else space())
        yield Piece("place-discard", discards, space())
        if table.pack:
            yield self._playing(Piece("pack", pack, back(self._mark(Pick.PACK))), Pick.PACK)
        for depth, card in reversed(list(enumerate(islice(table.discards, 2)))):
            mark = "" if depth else self._mark(Pick.DISCARD)
            origin = THEIRS if self._state.last_turn and not (depth or table.picked) else None
            piece = Piece(f"card-{card}", discards, face(card, mark), origin=origin)
            yield piece if depth else self._playing(piece, Pick.DISCARD)

    def _playing(self, piece: Piece, move: Pick | Throw) -> Piece:
        """Make a piece play a move when it is clicked, or dropped where the move puts its card."""
        is_pick = isinstance(move, Pick)
        target = YOURS.grown(MIDDLE, 30) if is_pick else PILES[Pick.DISCARD].grown(26, 16)

        def drop(x: float, y: float) -> None:
            if target.holds(x, y):
                self.send(str(move))

        return piece._replace(click=partial(self.send, str(move)), drop=drop)

    def _mark(self, move: object) -> str:
        return SKY if move == self.hint else ""

    def _hand(self) -> Iterator[Piece]:
        table = self.game.table
        sets = arranged(table.seats[YOU].hand, self.game.rules.ace_high)
        groups = self._dialogue.groups(table, YOU)
        yield from trays(sets, YOURS, "tray") if groups == sets else tabs(sets, groups, YOURS)
        for at, (card, box) in enumerate(spread(groups, YOURS)):
            is_chosen = card == table.picked if self._cursor is None else at == self._cursor
            look = face(card, self._mark(Throw(card)) or (GOLD if is_chosen else ""))
            origin = PILES[Pick.PACK] if card == table.picked else None
            lift = RAISED if at == self._cursor else 0
            piece = Piece(f"card-{card}", box.moved(0, -lift), look, origin=origin)
            yield self._playing(piece, Throw(card))

    def _end(self) -> Iterator[Piece]:
        """Show both hands by their sets, and the verdict."""
        game, state = self.game, self._state
        for seat, middle in ((COMPUTER, THEIRS), (YOU, YOURS)):
            sets = arranged(state.table.seats[seat].hand, game.rules.ace_high)
            yield from trays(sets, middle, f"tray-{seat}")
            for card, box in spread(sets, middle):
                yield Piece(f"card-{card}", box, face(card))
        turns = f"after {counted(state.turns, 'turn')} of yours"
        detail = render.scoring(state) if game.rules.rounds else turns
        if game.rules.rounds and not self.ended:
            yours, theirs = state.scores
            outcome = "tied" if yours == theirs else game.result
            detail += f"\nThe match is {outcome}. Final score: you {yours}, computer {theirs}."
        look = banner(render.verdict(state.table), detail)
        yield Piece("verdict", Box(MIDDLE - 330, 242, 660, 120), look)
        yield self.next_button(372, "Next hand")

    def press(self, key: str) -> None:
        hand = [card for _, cards in self._dialogue.groups(self.game.table, YOU) for card in cards]
        if key in ("p", "d"):
            self.send(key)
        elif key == "Right":
            self._cursor = 0 if self._cursor is None else (self._cursor + 1) % len(hand)
        elif key == "Left":
            self._cursor = ((self._cursor or 0) - 1) % len(hand)
        elif key == ESCAPE:
            self._cursor = None
        elif key in (ENTER, " ") and self._cursor is not None:
            self.send(str(Throw(hand[self._cursor])))
        elif key == ENTER and self.hint:
            self.send("ok")
