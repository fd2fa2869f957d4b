"""Positions with their unseen cards left blank, and what the search finds when they are dealt."""

from functools import lru_cache
from typing import NamedTuple

from cardkit import shuffled
from solitaire.solver.bitboard import Bitboard
from solitaire.solver.encoding import BITS
from solitaire.solver.search import Search
from solitaire.view import View

SPARE_PASSES = 5  # With so many left, one that only looks at the deck costs next to nothing.
SETUP_POSITIONS = 150  # Setting a search up takes as long as this many positions.


class Outlook(NamedTuple):
    """A position in the search's terms. Each card is a bit, as in `bitboard`."""

    unseen: tuple[int, ...]
    face_down: tuple[int, ...]
    anchors: tuple[int, ...]  # Of each pile. With none, its top face-down card is being turned.
    laid: int
    up: int
    stock: tuple[int, ...]  # The cards that have been seen. The others follow them.
    flipped: int
    draw: int
    passes: int | None  # Passes left after this one.

    @property
    def stock_size(self) -> int:
        return len(self.stock) + len(self.unseen) - sum(self.face_down)

    @property
    def depth_turned(self) -> int:
        """The face-down cards of the pile in which one is being turned, or else 0."""
        return sum(n for n, anchor in zip(self.face_down, self.anchors, strict=True) if not anchor)

    @property
    def has_spare_passes(self) -> bool:
        return self.passes is None or self.passes >= SPARE_PASSES

    def after_flip(self) -> "Outlook":
        flipped, passes = self.flipped, self.passes
        if flipped == self.stock_size:
            flipped, passes = 0, passes and passes - 1
        return self._replace(flipped=min(flipped + self.draw, self.stock_size), passes=passes)

    def in_step(self) -> "Outlook":
        """The same, less the place in the deck where going round again shows the same cards."""
        is_in_step = self.flipped % self.draw == 0 or self.flipped == self.stock_size
        return self._replace(flipped=0) if is_in_step and self.passes is None else self

    def foreseen_from(self, earlier: "Outlook") -> "Outlook":
        """The same, as it looked before the one move since `earlier` that showed new cards."""
        unseen = sum(earlier.unseen)
        return self._replace(
            unseen=earlier.unseen,
            face_down=earlier.face_down,
            anchors=tuple(card & ~unseen for card in self.anchors),
            stock=tuple(card for card in self.stock if not card & unseen),
        )

    def bitboard(self, sample: tuple[int, ...]) -> Bitboard:
        """The game if the unseen cards lay in this order."""
        dealt, used = [], 0
        for face_down, anchor in zip(self.face_down, self.anchors, strict=True):
            if anchor:
                dealt.append([*sample[used : used + face_down], anchor])
            elif face_down:
                dealt.append([*sample[used : used + face_down]])
            used += face_down
        stock = [*self.stock, *sample[used:]]
        return Bitboard(dealt, self.laid, self.up, stock, self.flipped, self.draw, self.passes)


def outlook_of(view: View) -> Outlook:
    passes = view.rules.passes
    return Outlook(
        unseen=tuple(BITS[card] for card in view.unseen()),
        face_down=tuple(pile.face_down for pile in view.piles),
        anchors=tuple(BITS[pile.face_up[0]] if pile.face_up else 0 for pile in view.piles),
        laid=sum(BITS[card] for pile in view.piles for card in pile.face_up[1:]),
        up=sum(BITS[card] for cards in view.sort_piles for card in cards),
        stock=tuple(BITS[card] for card in view.discard + view.deck if card),
        flipped=len(view.discard),
        draw=view.rules.draw,
        passes=None if passes is None else passes - view.pass_number,
    ).in_step()


@lru_cache(maxsize=1 << 15)
def trial(outlook: Outlook, number: int, positions: int) -> tuple[bool | None, int]:
    """Whether a short search wins the sample of this number, and the work that it took."""
    search = Search(outlook.bitboard(sample(outlook.unseen, number)))
    return search.run(positions), search.positions + SETUP_POSITIONS


@lru_cache(maxsize=1 << 12)
def sample(unseen: tuple[int, ...], number: int) -> tuple[int, ...]:
    """An order of the unseen cards, which depends on nothing but them and the number.

    Samples come in Latin squares, in which every card lies once in every place. Which card is
    turned next matters most, and so it is sampled evenly.
    """
    if not unseen:
        return ()
    square, turn = divmod(number, len(unseen))
    cards, places = _square(len(unseen), square)
    return tuple([unseen[cards[place - turn]] for place in places])


@lru_cache(maxsize=1 << 12)
def _square(size: int, number: int) -> tuple[list[int], list[int]]:
    return shuffled(range(size), 2 * number), shuffled(range(size), 2 * number + 1)
