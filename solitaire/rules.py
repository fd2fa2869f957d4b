"""The moves of Klondike, and why one may be refused."""

from functools import cache
from typing import Any, NamedTuple

from cardkit import DECK, Card, Illegal, LinkedStack
from cardkit.cards import KING, SUIT_NAMES
from cardkit.checks import check_choice, check_whole
from cardkit.play.text import counted
from solitaire.board import Board, Pile, top

DRAWS = (1, 3)
# Each way of scoring has a score at the deal, and points for each card on the sort piles.
SCORINGS = {"standard": (0, 10), "vegas": (-52, 5)}


class Rules(NamedTuple):
    draw: int = 3
    passes: int | None = 3  # None stands for unlimited passes.
    scoring: str = "standard"

    def __str__(self) -> str:
        draw, passes, scoring = self  # Statistics are kept by this text, so it has every field.
        limit = "unlimited passes" if passes is None else counted(passes, "pass")
        return f"draw {draw}, {limit}" + (", vegas" if scoring == "vegas" else "")

    def score(self, board: Board) -> int:
        """The score depends on the board alone, so moving a card down and up gains nothing."""
        at_the_deal, a_card = SCORINGS[self.scoring]
        return at_the_deal + a_card * board.cards_sorted


def checked_rules(**options: Any) -> Rules:
    """The rules that these options give. Unlimited passes are None or "unlimited"."""
    given: Any = Rules(**options)
    draw, passes, scoring = given
    draw = check_choice("draw", draw, DRAWS)
    passes = None if passes in (None, "unlimited") else check_whole("passes", passes, 1)
    return Rules(draw, passes, check_choice("scoring", scoring, list(SCORINGS)))


class Move(NamedTuple):
    """A card goes to the pile at an index, or with none to its sort pile. A flip has no card."""

    card: Card | None
    pile: int | None = None

    def __str__(self) -> str:
        if self == FLIP:
            return "3"
        return f"1 {self.card}" if self.pile is None else f"2 {self.card} {self.pile + 1}"


FLIP = Move(None)


def why_not(move: Move, board: Board, rules: Rules) -> str | None:
    """The reason that a move is illegal, or None if it is legal."""
    if move.card is None:
        return _why_not_flip(board, rules)
    if move.pile is None:
        return why_not_lift(move.card, board) or _why_not_sort(move.card, board)
    if move.card in board.piles[move.pile].face_up():
        return f"{move.card} is already in pile {move.pile + 1}"
    onto = top(board.piles[move.pile].cards)
    return why_not_lift(move.card, board) or why_not_build(move.card, onto)


def why_not_lift(card: Card, board: Board) -> str | None:
    """Why a card cannot be picked up. All hidden cards get one reason, which so tells nothing."""
    if card.is_joker:
        return "solitaire has no jokers"
    sort_pile = board.sort_piles[card.suit]
    if card.rank < len(sort_pile):
        return f"{card} is under {sort_pile.peek()} on its sort pile"
    if card in (top(sort_pile), top(board.discard)) or board.pile_showing(card) is not None:
        return None
    return f"{card} is not showing"


def why_not_build(card: Card, onto: Card | None) -> str | None:
    if onto is None:
        return None if card.rank == KING else f"{card} cannot start an empty pile: only a king can"
    if card.is_red == onto.is_red:
        return f"{card} cannot go on {onto}: they are the same colour"
    if card.rank + 1 != onto.rank:
        return f"{card} cannot go on {onto}: it is not one rank lower"
    return None


def _why_not_sort(card: Card, board: Board) -> str | None:
    due = _due(card.suit, board)
    if card.rank < due.rank:
        return f"{card} is already on its sort pile"
    if card != due:
        return f"{card} cannot go up: the {SUIT_NAMES[card.suit]} need {due} next"
    index = board.pile_showing(card)
    if index is not None and (cover := board.piles[index].cards.peek()) != card:
        return f"{card} cannot go up: it is under {cover}"
    return None


def _due(suit: str, board: Board) -> Card:
    return Card(len(board.sort_piles[suit]) + 1, suit)


def _why_not_flip(board: Board, rules: Rules) -> str | None:
    if board.deck:
        return None
    if not board.discard:
        return "the deck and the discard pile are both empty"
    if board.pass_number == rules.passes:
        return f"the deck is empty, and this game allows only {counted(rules.passes, 'pass')}"
    return None


def legal_moves(board: Board, rules: Rules) -> list[Move]:
    """The moves that can be made: first those up, then those to each pile, and last the flip."""
    pile_tops = [top(pile.cards) for pile in board.piles]
    uncovered = {*pile_tops, top(board.discard)}
    moves = [Move(due) for suit in board.sort_piles if (due := _due(suit, board)) in uncovered]
    showing = uncovered.union(map(top, board.sort_piles.values()), *map(Pile.face_up, board.piles))
    for index, onto in enumerate(pile_tops):
        moves += [Move(card, index) for card in _cards_that_build(onto) if card in showing]
    return moves if _why_not_flip(board, rules) else [*moves, FLIP]


@cache
def _cards_that_build(onto: Card | None) -> list[Card]:
    return [card for card in DECK if why_not_build(card, onto) is None]


def after(move: Move, board: Board, rules: Rules) -> Board:
    """The board that a move leads to. Raises `Illegal` if the rules forbid it."""
    if reason := why_not(move, board, rules):
        raise Illegal(reason)
    card, target = move
    if card is None:
        return _flipped(board, rules.draw)
    discard, piles, sort_piles = board.discard, list(board.piles), dict(board.sort_piles)
    if card == top(discard):
        discard, run = _split(discard, card)
        uncovered = top(discard)
    elif (source := board.pile_showing(card)) is None:
        sort_piles[card.suit], run = _split(sort_piles[card.suit], card)
        uncovered = None
    else:
        rest, run = _split(piles[source].cards, card)
        piles[source] = Pile(rest, min(piles[source].face_down, max(len(rest) - 1, 0)))
        uncovered = top(rest)
    if target is None:
        sort_piles[card.suit] = sort_piles[card.suit].pushed(card)
    else:
        piles[target] = Pile(piles[target].cards.pushed(*run), piles[target].face_down)
    unseen = board.unseen - {uncovered} if uncovered in board.unseen else board.unseen
    return Board(board.deck, discard, tuple(piles), sort_piles, board.pass_number, unseen)


def _flipped(board: Board, draw: int) -> Board:
    deck, discard, pass_number = board.deck.copy(), board.discard, board.pass_number
    if not deck:
        deck, discard, pass_number = LinkedStack(discard), LinkedStack(), pass_number + 1
    flipped = [deck.pop() for _ in range(min(draw, len(deck)))]
    unseen = board.unseen.difference(flipped)
    return Board(deck, discard.pushed(*flipped), board.piles, board.sort_piles, pass_number, unseen)


def _split(cards: LinkedStack[Card], card: Card) -> tuple[LinkedStack[Card], LinkedStack[Card]]:
    """Split a stack into the cards under a card, and the run from that card up, turned over."""
    rest, run = cards.copy(), LinkedStack[Card]()
    while top(run) != card:
        run.push(rest.pop())
    return rest, run
