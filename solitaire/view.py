"""What a player may know: every card that the game has shown, and nothing else."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardkit import DECK, Card, LinkedStack
from cardkit.cards import SUITS
from cardkit.play.wrapping import WIDTH
from solitaire.board import UNKNOWNS, Board, Pile
from solitaire.rules import Rules


class PileView(NamedTuple):
    face_down: int
    face_up: tuple[Card, ...]  # The top card is the last.


class View(NamedTuple):
    """A board without its hidden cards. The player is taken to remember all that was shown.

    In the discard pile and the deck, None is a card that has not been seen. A card that has
    turned over, and that the player has yet to name, still counts as face down.
    """

    piles: tuple[PileView, ...]
    sort_piles: tuple[tuple[Card, ...], ...]  # They are in the order of `SUITS`, each from its ace.
    discard: tuple[Card | None, ...]  # The top card is the last.
    deck: tuple[Card | None, ...]  # The next card is the first.
    pass_number: int
    rules: Rules
    # The face-down cards that the player knows, each as its pile's index, its place from the
    # bottom of that pile, and the card. Only a game that was begun from a board has any.
    known_face_down: tuple[tuple[int, int, Card], ...] = ()

    def __str__(self) -> str:
        """The position as `export` prints it, and as `--board` reads it."""
        draw, passes, scoring = self.rules
        lines = []
        for index, pile in enumerate(self.piles):
            hidden = [f"<{card}>" if card else None for card in self._face_down(index)]
            lines.append(_line(f"Pile {index + 1}", [*hidden, *pile.face_up]))
        lines.append(_line("Sort piles", [cards[-1] for cards in self.sort_piles if cards]))
        lines += _line("Discard", self.discard), _line("Deck", self.deck)
        lines += f"Draw: {draw}", f"Pass: {self.pass_number} of {passes or 'unlimited'}"
        if scoring != Rules().scoring:
            lines.append(f"Scoring: {scoring}")
        return "\n".join(lines)

    @property
    def awaits_names(self) -> bool:
        """Whether a card on top of a pile or of the discards has yet to be named by the player."""
        is_turning = any(face_down and not face_up for face_down, face_up in self.piles)
        return is_turning or self.discard[-1:] == (None,)

    def unseen(self) -> list[Card]:
        """The cards whose places the player does not know, in the order by suit."""
        seen = {*self.discard, *self.deck, *(card for _, _, card in self.known_face_down)}
        seen.update(*self.sort_piles, *(pile.face_up for pile in self.piles))
        return [card for card in DECK if card not in seen]

    def imagine(self, unseen: Iterable[Card]) -> Board:
        """The board if the unseen cards lay in this order: each pile upwards, then the talon."""
        supply = iter(hidden := list(unseen))

        def filled(cards: Iterable[Card | None]) -> list[Card]:
            return [card or next(supply) for card in cards]

        piles = []  # On a board, a card that is waiting to be named is already face up.
        for index, (face_down, face_up) in enumerate(self.piles):
            cards = LinkedStack([*filled(self._face_down(index)), *face_up])
            piles.append(Pile(cards, min(face_down, max(len(cards) - 1, 0))))
        discard, deck = LinkedStack(filled(self.discard)), LinkedStack(filled(self.deck)[::-1])
        sort_piles = dict(zip(SUITS, map(LinkedStack, self.sort_piles), strict=True))
        showing = [cards.peek() for cards in (discard, *(pile.cards for pile in piles)) if cards]
        still_unseen = frozenset(hidden).difference(showing)
        return Board(deck, discard, tuple(piles), sort_piles, self.pass_number, still_unseen)

    def _face_down(self, index: int) -> list[Card | None]:
        cards: list[Card | None] = [None] * self.piles[index].face_down
        for pile, place, card in self.known_face_down:
            if pile == index:
                cards[place] = card
        return cards


def _line(heading: str, cards: Sequence[object]) -> str:
    line = " ".join([f"{heading}:", *(str(card or "?") for card in cards)])
    # With each 10 written as T, the longest line just fits the screen.
    return line if len(line) <= WIDTH else line.replace("10", "T")


def view_of(board: Board, rules: Rules) -> View:
    hidden = board.unseen.union(UNKNOWNS)

    def shown(cards: Iterable[Card]) -> tuple[Card | None, ...]:
        return tuple([None if card in hidden else card for card in cards])

    piles, known_face_down = [], []
    for index, (stack, face_down) in enumerate(board.piles):
        cards = tuple(stack)[::-1]
        if cards and cards[-1] in hidden:
            face_down = len(cards)
        piles.append(PileView(face_down, cards[face_down:]))
        if not hidden.issuperset(cards[:face_down]):
            places = enumerate(shown(cards[:face_down]))
            known_face_down += [(index, place, card) for place, card in places if card]
    sort_piles = tuple(tuple(board.sort_piles[suit])[::-1] for suit in SUITS)
    talon = shown(board.discard)[::-1], shown(board.deck)
    return View(tuple(piles), sort_piles, *talon, board.pass_number, rules, tuple(known_face_down))
