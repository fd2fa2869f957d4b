"""How a move differs from a better line, in the terms that a player would use."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from cardkit import Card
from solitaire.board import Board, top
from solitaire.rules import FLIP, Move, Rules, after, why_not
from solitaire.solver.lines import Line


class Kind(Enum):
    BURIED = auto()  # A flip covered the card, a discard that the line plays.
    HURRIED = auto()  # A flip came before the line's move of the card.
    TOOK_PLACE = auto()  # The move filled a place where the line puts the card.
    COVERED = auto()  # The move covered the card, which the line sends up.
    SENT_UP = auto()  # What the move sent up, the line keeps to hold the card.
    REGROUPED = auto()  # The move took a discard, and flips no longer reach the card.
    BLIND = auto()  # The card was played while the deck could be looked through for nothing.
    NEEDLESS = auto()  # The card is a discard that the line does without.


class Difference(NamedTuple):
    kind: Kind
    card: Card


def difference(board: Board, move: Move, line: Line, rules: Rules) -> Difference | None:
    """The plainest thing that sets a move apart from a line that begins on the same board."""
    if move.card is None:
        return _of_flip(board, line)
    # What the line does before it makes the same move.
    sooner = list(takewhile(lambda each: each[1] != move, line))
    if found := _on_piles(board, move, sooner):
        return found
    is_discard = move.card == top(board.discard)
    if is_discard and (card := _put_out_of_reach(board, move, sooner, rules)):
        return Difference(Kind.REGROUPED, card)
    if rules.passes is None and board.pass_number == 1 and board.deck and line[0][1] == FLIP:
        return Difference(Kind.BLIND, move.card)
    if is_discard and all(each.card != move.card for _, each in line):
        return Difference(Kind.NEEDLESS, move.card)
    return None


def _of_flip(board: Board, line: Line) -> Difference | None:
    cards = [move.card for _, move in takewhile(lambda each: each[1] != FLIP, line) if move.card]
    if board.discard and board.discard.peek() in cards:
        return Difference(Kind.BURIED, board.discard.peek())
    return Difference(Kind.HURRIED, cards[0]) if cards else None


def _on_piles(board: Board, move: Move, line: Line) -> Difference | None:
    for before, (card, pile) in line:
        if card is None or card == move.card:
            continue
        onto = None if pile is None else top(before.piles[pile].cards)
        if move.pile is None:
            if onto == move.card:
                return Difference(Kind.SENT_UP, card)
        elif pile == move.pile and onto == top(board.piles[move.pile].cards):
            return Difference(Kind.TOOK_PLACE, card)
        elif pile is None and card == top(board.piles[move.pile].cards):
            return Difference(Kind.COVERED, card)
    return None


def _put_out_of_reach(board: Board, move: Move, line: Line, rules: Rules) -> Card | None:
    """The line's first discard, if after the move no flipping brings it to the top."""
    discards = (each.card for before, each in line if each.card == top(before.discard))
    wanted = next(filter(None, discards), None)
    if wanted == move.card:
        return None
    then = after(move, board, rules)
    while top(then.discard) != wanted:
        if why_not(FLIP, then, rules) or then.pass_number > board.pass_number + 1:
            return wanted
        then = after(FLIP, then, rules)
    return None
