"""Information sets: positions as the player knows them, with the unseen cards left blank.

An information set stands for every board that the player's view could belong to. Dealing its unseen
cards in some order gives a *determinization*, an ordinary position that the solver can search.

The words are those of `solver.bitboard`, in which a card is a bit and a set of cards an integer.
The *talon* is the discard pile and the deck together. An *anchor* is a face-up card that still lies
where it was dealt, and every other face-up card of the piles is *laid*. *Twins* are the two cards
of one rank and colour, and a card's *parents* are the two that it can lie on.
"""

from typing import NamedTuple, Self

from solitaire.solver.bitboard import Bitboard
from solitaire.solver.encoding import BITS
from solitaire.view import View

SPARE_PASSES = 5  # With this many passes left, spending one to look at the deck costs very little.


class InformationSet(NamedTuple):
    unseen: tuple[int, ...]
    face_down: tuple[int, ...]  # This and `anchors` have an entry for each pile.
    anchors: tuple[int, ...]  # A 0 over face-down cards means that the top one is about to show.
    laid: int
    up: int  # These cards are on the sort piles.
    talon: tuple[int, ...]  # The cards are in the order of a pass, with 0 for an unseen one.
    flipped: int  # This many cards of the talon are in the discard pile.
    draw: int
    passes: int | None  # This many passes are left after the current one. None is unlimited.

    @classmethod
    def of(cls, view: View) -> Self:
        passes = view.rules.passes
        return cls(
            unseen=tuple(BITS[card] for card in view.unseen()),
            face_down=tuple(pile.face_down for pile in view.piles),
            anchors=tuple(BITS[pile.face_up[0]] if pile.face_up else 0 for pile in view.piles),
            laid=sum(BITS[card] for pile in view.piles for card in pile.face_up[1:]),
            up=sum(BITS[card] for cards in view.sort_piles for card in cards),
            talon=tuple(BITS[card] if card else 0 for card in view.discard + view.deck),
            flipped=len(view.discard),
            draw=view.rules.draw,
            passes=None if passes is None else passes - view.pass_number,
        ).normalized()

    @property
    def depth_turned(self) -> int:
        """How many cards are face down in the pile whose top one is about to show, or else 0."""
        return sum(n for n, anchor in zip(self.face_down, self.anchors, strict=True) if not anchor)

    @property
    def has_spare_passes(self) -> bool:
        return self.passes is None or self.passes >= SPARE_PASSES

    @property
    def is_talon_open(self) -> bool:
        """Whether the talon is *open*: all known, and with any card to be had for free by flips."""
        return self.draw == 1 and self.passes is None and all(self.talon)

    @property
    def can_flip_to_unseen(self) -> bool:
        still_to_come = self.talon[self.flipped :] if self.passes == 0 else self.talon
        return not all(still_to_come)

    def after_flip(self) -> Self:
        flipped, passes = self.flipped, self.passes
        if flipped == len(self.talon):
            flipped, passes = 0, None if passes is None else passes - 1
        return self._replace(flipped=min(flipped + self.draw, len(self.talon)), passes=passes)

    def normalized(self) -> Self:
        """Reset the flip position where another pass would show the same cards.

        Equal positions then compare equal.
        """
        repeats = self.flipped % self.draw == 0 or self.flipped == len(self.talon)
        return self._replace(flipped=0) if repeats and self.passes is None else self

    def foreseen_from(self, earlier: "InformationSet") -> Self:
        """Blank out the cards that the one move since `earlier` has shown."""
        unseen = sum(earlier.unseen)
        anchors = tuple(card & ~unseen for card in self.anchors)
        talon = tuple(card & ~unseen for card in self.talon)
        return self._replace(
            unseen=earlier.unseen, face_down=earlier.face_down, anchors=anchors, talon=talon
        )

    def determinized(self, order: tuple[int, ...]) -> Bitboard:
        """Deal the unseen cards in this order: up each pile in turn, and then along the talon."""
        dealt, used = [], 0
        for face_down, anchor in zip(self.face_down, self.anchors, strict=True):
            if anchor:
                dealt.append([*order[used : used + face_down], anchor])
            elif face_down:
                dealt.append([*order[used : used + face_down]])
            used += face_down
        rest = iter(order[used:])
        talon = [card or next(rest) for card in self.talon]
        return Bitboard(dealt, self.laid, self.up, talon, self.flipped, self.draw, self.passes)
