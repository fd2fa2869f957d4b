"""Solitaire in a window."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from cardkit import Card
from cardkit.cards import SUIT_SYMBOLS
from cardkit.gui.faces import Back, Face, Space
from cardkit.gui.pen import CHALK, DIM, GOLD, SKY, Box
from cardkit.gui.scene import Piece
from cardkit.gui.widgets import Banner, Label, Panel
from cardkit.gui.window import ENTER, ESCAPE, Button, Window
from cardkit.play.reply import Hint
from cardkit.play.text import counted, on_the_clock
from solitaire.board import Board
from solitaire.game import Auto, Solitaire
from solitaire.rules import FLIP, Move, after, why_not
from solitaire.view import view_of
from solitaire.window.layout import (
    DECK,
    DISCARD,
    PILE_PLACES,
    PLACES,
    SORT_PILES,
    Layout,
    Place,
    destination,
    neighbour,
)

AUTO_PACE = 80  # Milliseconds for each of the moves that `auto` plays.
KEYS = {"f": DECK, " ": DECK, "d": DISCARD} | {str(p.column + 1): p for p in PILE_PLACES}
GUIDE = """\
Build the four sort piles up by suit, from ace to king. The seven piles build
down in alternating colours, and only a king starts an empty one.

Mouse        Drag a card or a run; or click it, and then its place.
             A double or right click sends a card up. Click the deck to flip.

Space, F     Flip the deck.
1 to 7, D    Choose a pile or the discard, and then the pile that it goes to.
             The same key twice sends the card up.
Arrows       Move the frame. Enter chooses what is in it, in the same way.
Esc          Put back what you have chosen.

Hint         The best move on what can be seen. Enter plays it.
Peek         A move that wins, judging by the face-down cards too.
Auto         Send up the cards that are not needed, or finish the game.
Auto all     Send up every card that can go.
Review       Where the game was lost, and what there is to learn."""


class Choice(NamedTuple):
    """What the player has picked up. A key picks up a whole pile, and so names no card."""

    place: Place
    card: Card | None = None


class GameWindow(Window[Solitaire]):
    _choice: Choice | None = None
    _cursor: Place | None = None  # Where the arrow keys have put the frame.
    _film: tuple[Board, ...] = ()  # The boards on the way through an `auto`, yet to be shown.
    _next_board = ""

    def answered(self, before: Solitaire | None) -> None:
        game, self._choice, self._film = self.game, None, ()
        if self._next_board:
            self.root.after_cancel(self._next_board)
        if before and before.record is not game.record:
            moves = event.moves if isinstance(event := game.record.peek(), Auto) else ()
            board = before.board
            self._run_film(tuple(board := after(move, board, game.rules) for move in moves[:-1]))

    def _run_film(self, boards: tuple[Board, ...]) -> None:
        def advance() -> None:
            self._run_film(boards[1:])
            self.redraw()

        self._film = boards
        if boards:
            self._next_board = self.root.after(AUTO_PACE, advance)
        elif self.game.is_over:
            self.celebrate()

    @property
    def _board(self) -> Board:
        return self._film[0] if self._film else self.game.board

    def figures(self) -> list[tuple[str, object]]:
        game, board = self.game, self._board
        return [
            ("Pass", f"{board.pass_number} of {game.rules.passes or '∞'}"),
            ("Score", game.rules.score(board)),
            ("Moves", game.state.now.moves - len(self._film)),
            ("Time", on_the_clock(self.session.seconds)),
        ]

    def buttons(self) -> list[Button]:
        history = self.game.state
        return [
            self.button("undo", "U", bool(history.past)),
            self.button("redo", "R", bool(history.future)),
            self.button("restart", "F5", bool(history.past)),
            self.button("auto", "A"),
            self.button("auto all", "L"),
            self.button("hint", "H"),
            self.button("peek", "P"),
        ]

    def remarks(self) -> list[str]:
        words = [part for part in self.news if not isinstance(part, Hint)]
        return [] if self.game.is_over else [*words, *["Enter plays it."] * bool(self.hint)]

    def tip(self) -> str:
        if self._choice:
            return "Now choose its place. Esc puts it back."
        if self.game.result == "lost":
            return "No useful moves left. You can undo, restart, review or deal a new game."
        if not self.game.board.cards_face_down:
            return "Every pile is face up. Auto finishes the game, if it can be won."
        return "Drag a card, or click it and then its place. A double or right click sends it up."

    def guide(self) -> str:
        return GUIDE

    def table(self, area: Box) -> Iterator[Piece]:
        self._layout = Layout(view_of(self._board, self.game.rules), area)
        if self._board.is_won:
            yield from self._victory()
            return
        if self._choice:
            yield Piece("felt", area, Panel(""), partial(self._pick_up, None))
        if self._cursor:
            frame = self._layout.extent(self._cursor).grown(6, 5)
            yield Piece("cursor", frame, Panel("", CHALK, thick=3))
        for piece in chain(*map(self._ground, PLACES), *map(self._cards, PLACES)):
            # A board that is only passing by cannot be played on.
            yield Piece(piece.name, piece.box, piece.look) if self._film else piece

    def _ground(self, place: Place) -> Iterator[Piece]:
        """What is on the table under the cards of a place."""
        home, click = self._layout.home(place), partial(self._choose, place)
        if place == DECK:
            sign = "×" if why_not(FLIP, self._board, self.game.rules) else "↻"
            caption = f"Flip (Space) · {len(self._board.deck)}"
        elif place == DISCARD:
            sign, caption = "", "Discard (D)"
        elif place in SORT_PILES:
            sign, caption = SUIT_SYMBOLS[SORT_PILES[place]], ""
        else:
            sign, caption = "K", str(place.column + 1)
        above = Box(home.x, home.y - 21, home.width, 18).grown(32, 0)
        yield Piece(f"caption-{place}", above, Label(caption, 13, DIM))
        if self._choice and place.row:
            yield Piece(f"reach-{place}", self._layout.reach(place), Panel(""), click)
        mark = "" if self._layout.cards(place) else self._mark(place)
        yield Piece(f"place-{place}", home, Space(sign, mark), click)

    def _cards(self, place: Place) -> Iterator[Piece]:
        cards = self._layout.cards(place)
        has_flipped = place == DISCARD and next(iter(self.game.record), None) == FLIP
        run_mark = ""  # A card's mark goes on to those that lie on it.
        for at, (card, box) in enumerate(cards):
            above = [other for other, _ in cards[at + 1 :]]
            is_free = bool(place.row) or not above
            if card and is_free and self._choice in (Choice(place, card), Choice(place)):
                run_mark = GOLD
            elif card and isinstance(self.hint, Move) and card == self.hint.card:
                run_mark = SKY
            mark = run_mark or ("" if above else self._mark(place))
            if card is None:
                click = partial(self._choose, place) if place == DECK or self._choice else None
                yield Piece(f"back-{place}-{at}", box, Back(mark), click)
                continue
            is_new = has_flipped and len(above) < self.game.rules.draw
            origin = self._layout.home(DECK) if is_new else None
            piece = Piece(f"card-{card}", box, Face(card, mark), origin=origin)
            if is_free:
                piece = piece._replace(
                    click=partial(self._choose, place, card),
                    double_click=None if place in SORT_PILES else partial(self.send, f"1 {card}"),
                    drop=partial(self._drop, Choice(place, card)),
                    carries=tuple(f"card-{other}" for other in above),
                )
            yield piece

    def _mark(self, place: Place) -> str:
        return SKY if isinstance(self.hint, Move) and destination(self.hint) == place else ""

    def _victory(self) -> Iterator[Piece]:
        game, (x, y) = self.game, self._layout.area.centre
        for card, box, origin in self._layout.wreath():
            yield Piece(f"wreath-{card}", box, Face(card), origin=origin)
        moves, time = counted(game.state.now.moves, "move"), on_the_clock(game.seconds)
        banner = Banner("YOU WIN!", f"Final score: {game.score}\n{moves} in {time}")
        yield Piece("verdict", Box(x - 190, y - 105, 380, 150), banner)
        yield self.way_on(y + 60)

    def press(self, key: str) -> None:
        if key == ENTER and self.hint:
            self.send("ok")
        elif place := self._cursor if key == ENTER else KEYS.get(key.lower()):
            self._choose(place, by_key=True)
        elif key == ESCAPE:
            self._cursor = self._cursor if self._choice else None
            self._pick_up(None)
        elif key in ("Left", "Right", "Up", "Down"):
            self._cursor = neighbour(self._cursor, key) if self._cursor else PILE_PLACES[0]
            self._pick_up(self._choice)

    def _choose(self, place: Place, card: Card | None = None, by_key: bool = False) -> None:
        """Pick up from a place; or, with cards in hand, put them there."""
        choice = self._choice
        self._cursor = self._cursor if by_key else None
        if place == DECK:
            self.send(str(FLIP))
        elif choice and choice.place == place and by_key and place not in SORT_PILES:
            self.send(f"1 {self._source(choice)}")
        elif choice and choice.place != place and place != DISCARD:
            self._move(choice, place)
        else:
            is_again = choice and choice.place == place and card in (None, choice.card)
            is_empty = not self._layout.cards(place)
            self._pick_up(None if is_again or is_empty else Choice(place, card))

    def _pick_up(self, choice: Choice | None) -> None:
        self._choice, self.hint, self.news, self.error = choice, None, [], ""
        self.redraw()

    def _drop(self, choice: Choice, x: float, y: float) -> None:
        place = self._layout.place_at(x, y)
        if place and place not in (choice.place, DECK, DISCARD):
            self._move(choice, place)
        else:
            self._pick_up(None)

    def _move(self, choice: Choice, place: Place) -> None:
        """Any sort pile stands for the card's own."""
        source = self._source(choice)
        self.send(f"2 {source} {place.column + 1}" if place.row else f"1 {source}")

    def _source(self, choice: Choice) -> str:
        """A pile is named by its number, so that whichever run fits is moved."""
        place, card = choice
        if card is None and place.row:
            return str(place.column + 1)
        return str(card or self._layout.cards(place)[-1][0])
