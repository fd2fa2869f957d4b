"""This package plays solitaire in a window."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from cardkit import Card, Illegal
from cardkit.gui.bars import Button
from cardkit.gui.faces import back, face, space
from cardkit.gui.keys import ENTER, ESCAPE
from cardkit.gui.pen import CHALK, DIM, GOLD, SKY, Box
from cardkit.gui.scene import MIDDLE, Piece
from cardkit.gui.widgets import banner, label, panel
from cardkit.gui.window import Window
from cardkit.play.reply import Hint
from cardkit.play.text import counted, on_the_clock
from solitaire.coach_dialogue import RetryOffer, ReviewPage
from solitaire.game import Solitaire
from solitaire.rules import FLIP, Move, why_not
from solitaire.window.layout import DECK_PLACE, DISCARD_PLACE, PLACES, SORT_PILES, Layout, Place
from solitaire.window.review import review_pieces

KEYS = {"f": DECK_PLACE, " ": DECK_PLACE, "d": DISCARD_PLACE}
KEYS |= {str(place.column + 1): place for place in PLACES if place.is_pile}
GUIDE = """\
Build the four sort piles up by suit, from ace to king. The seven piles build
down in alternating colours, and only a king starts an empty one.

Mouse        Drag a card or a run; or click it, and then its place.
             A double or right click sends a card up, or else to the first
             pile that takes it. Click the deck to flip.

Space, F     Flip the deck.
1 to 7, D    Choose a pile or the discard, and then the pile that it goes to.
             The same key twice sends the card up.
Arrows       Move the frame. Enter chooses what is in it, in the same way.
Esc          Put back what you have chosen.
Ctrl-Z, Y    Undo and redo.

Hint         The best move on what can be seen. Enter plays it.
Peek         A move that wins, judging by the face-down cards too.
Auto         Send up the cards that are not needed, or finish the game.
Auto all     Send up every card that can go.
Review       Where the game was lost, and what there is to learn.
Retry        Go back to the move that a review or a peek has pointed to."""


class Selection(NamedTuple):
    """This is what the player has picked up. A key picks up a whole pile, and names no card."""

    place: Place
    card: Card | None = None


class GameWindow(Window[Solitaire]):
    _selection: Selection | None = None
    _cursor: Place | None = None  # The arrow keys have put their outline here.
    _retry_state: object = None  # A review or a peek offered `retry` in this state of the game.

    def answered(self, reply: list[str], before: Solitaire | None) -> None:
        game, self._selection = self.game, None
        if before is None and game.board.has_unknown:
            raise Illegal("a window cannot ask for unknown cards; play this game without --gui")
        if any(isinstance(part, RetryOffer) for part in reply):
            self._retry_state = game.state
            self.news = [] if self.page else [*self.news, "Retry takes you there."]

    def figures(self) -> list[tuple[str, object]]:
        game, moves, time = self.game, self.game.state.now.moves, on_the_clock(self.session.seconds)
        passes = f"{game.board.pass_number} of {game.rules.passes or '∞'}"
        return [("Pass", passes), ("Score", game.score), ("Moves", moves), ("Time", time)]

    def buttons(self) -> list[Button]:
        keys = {"undo": "U", "redo": "R", "restart": "F5", "auto": "A", "auto all": "L"}
        keys |= {"hint": "H", "peek": "P", "retry": "T"}
        state = self.game.state
        is_useful = {"restart": bool(state.past), "retry": self._retry_state is state}
        return [self.button(line, key, is_useful.get(line, True)) for line, key in keys.items()]

    def page_pieces(self, area: Box, cover: Piece) -> Iterator[Piece]:
        if not (isinstance(self.page, ReviewPage) and self.page.comparison):
            yield from super().page_pieces(area, cover)
            return
        yield from review_pieces(self.page, self.page.comparison, area)
        yield cover
        if self._retry_state is self.game.state:
            retry = self.button("retry", "T").piece(Box(692, area.bottom - 58, 160, 46), GOLD)
            yield retry._replace(name="review-retry")

    def remarks(self) -> list[str]:
        words = [part for part in self.news if not isinstance(part, Hint)]
        if self.hint:
            words.append("Enter plays it.")
        return [] if self.game.is_over else words

    def tip(self) -> str:
        if self._selection:
            return "Now choose its place. Esc puts it back."
        if self.game.result == "lost":
            return "No useful moves left. You can undo, restart, review or deal a new game."
        if not self.game.board.cards_face_down:
            return "Every pile is face up. Auto finishes the game, if it can be won."
        return "Drag a card, or click it and then its place. A double click finds it a place."

    def guide(self) -> str:
        return GUIDE

    def table(self, area: Box) -> Iterator[Piece]:
        game = self.game
        self._layout = Layout(game.view, area)
        if self._selection:
            yield Piece("felt", area, panel(""), partial(self._pick_up, None))
        if self._cursor:
            home, top = self._layout.home(self._cursor), self._layout.top(self._cursor)
            outline = Box(home.x, home.y, top.right - home.x, top.bottom - home.y)
            yield Piece("cursor", outline.grown(6, 5), panel("", CHALK, thick=3))
        yield from chain(*map(self._ground, PLACES), *map(self._cards, PLACES))
        if game.board.is_won:
            moves, time = counted(game.state.now.moves, "move"), on_the_clock(game.seconds)
            look = banner("YOU WIN!", f"Final score: {game.score}\n{moves} in {time}")
            yield Piece("shield", area, panel(""))  # No click reaches the cards under this.
            yield Piece("verdict", Box(MIDDLE - 190, 390, 380, 150), look)
            yield self.next_button(555)

    def _ground(self, place: Place) -> Iterator[Piece]:
        """Draw what is on the table under the cards of a place."""
        home, click = self._layout.home(place), partial(self._choose, place)
        mark = "" if self._layout.cards(place) else self._mark(place)
        look = self._layout.empty(place, mark)
        caption = str(place.column + 1) if place.is_pile else ""
        if place == DECK_PLACE:
            look = space("×" if why_not(FLIP, self.game.board, self.game.rules) else "↻", mark)
            caption = f"Flip (Space) · {len(self.game.board.deck)}"
        elif place == DISCARD_PLACE:
            caption = "Discard (D)"
        above = Box(home.x, home.y - 21, home.width, 18).grown(32, 0)
        yield Piece(f"caption-{place}", above, label(caption, 13, DIM))
        if self._selection and place.is_pile:
            yield Piece(f"reach-{place}", self._layout.reach(place), panel(""), click)
        yield Piece(f"place-{place}", home, look, click)

    def _cards(self, place: Place) -> Iterator[Piece]:
        cards = self._layout.cards(place)
        origin = self._layout.home(DECK_PLACE) if place == DISCARD_PLACE else None
        run_mark = ""  # A card's mark goes on to those that lie on it.
        for at, (card, box) in enumerate(cards):
            above = [other for other, _ in cards[at + 1 :]]
            is_free = place.is_pile or not above
            if card and is_free and self._selection in (Selection(place, card), Selection(place)):
                run_mark = GOLD
            elif card and isinstance(self.hint, Move) and card == self.hint.card:
                run_mark = SKY
            mark = run_mark or ("" if above else self._mark(place))
            if card is None:
                is_live = place == DECK_PLACE or self._selection
                click = partial(self._choose, place) if is_live else None
                yield Piece(f"back-{place}-{at}", box, back(mark), click)
                continue
            piece = Piece(f"card-{card}", box, face(card, mark), origin=origin)
            if is_free:
                piece = piece._replace(
                    click=partial(self._choose, place, card),
                    double_click=partial(self.send, str(card)),
                    drop=partial(self._drop, Selection(place, card)),
                    carries=tuple(f"card-{other}" for other in above),
                )
            yield piece

    def _mark(self, place: Place) -> str:
        move = FLIP if str(self.hint).startswith("flip") else self.hint
        return SKY if isinstance(move, Move) and Place.reached_by(move) == place else ""

    def press(self, key: str) -> None:
        if key == ENTER and self.hint:
            self.send("ok")
        elif place := self._cursor if key == ENTER else KEYS.get(key):
            self._choose(place, by_key=True)
        elif key == ESCAPE:
            self._cursor = self._cursor if self._selection else None
            self._pick_up(None)
        elif key in ("Left", "Right", "Up", "Down"):
            self._cursor = self._cursor.neighbour(key) if self._cursor else KEYS["1"]
            self._pick_up(self._selection)

    def _choose(self, place: Place, card: Card | None = None, by_key: bool = False) -> None:
        """Pick up from a place; or, with cards in hand, put them there."""
        selection = self._selection
        self._cursor = self._cursor if by_key else None
        if place == DECK_PLACE:
            self.send(str(FLIP))
        elif selection and selection.place == place and by_key and place not in SORT_PILES:
            self._move(selection, next(iter(SORT_PILES)))
        elif selection and selection.place != place and place != DISCARD_PLACE:
            self._move(selection, place)
        else:
            is_again = selection and selection.place == place and card in (None, selection.card)
            is_empty = not self._layout.cards(place)
            self._pick_up(None if is_again or is_empty else Selection(place, card))

    def _pick_up(self, selection: Selection | None) -> None:
        self._selection, self.hint, self.news, self.error = selection, None, [], ""
        self.redraw()

    def _drop(self, selection: Selection, x: float, y: float) -> None:
        place = next((place for place in PLACES if self._layout.reach(place).holds(x, y)), None)
        if place and place not in (selection.place, DECK_PLACE, DISCARD_PLACE):
            self._move(selection, place)
        else:
            self._pick_up(None)

    def _move(self, selection: Selection, target: Place) -> None:
        """Send the move. Any sort pile stands for the card's own."""
        place, card = selection
        source = str(card or self._layout.cards(place)[-1][0])
        if card is None and place.is_pile:  # The pile's number moves whichever of its runs fits.
            source = str(place.column + 1)
        self.send(f"2 {source} {target.column + 1}" if target.is_pile else f"1 {source}")
