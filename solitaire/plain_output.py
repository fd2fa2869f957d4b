"""Solitaire in sentences, for --plain. The dialogue spells out the cards that are codes here."""

from collections.abc import Iterator
from itertools import islice

from cardkit import format_cards
from cardkit.cards import SUIT_NAMES
from cardkit.play.text import counted
from solitaire.board import PILES, Board, top
from solitaire.events import Event, MoveGroup, UndoOrRedo
from solitaire.render import pile
from solitaire.rules import FLIP, Move, Rules
from solitaire.view import View, view_of
from solitaire.wording import as_played

MOST_CHANGES = 2  # A move tells of at most so many changes, each on a line of its own.


def whole_board(board: Board, rules: Rules) -> Iterator[str]:
    heights = (f"{SUIT_NAMES[suit]} {len(cards)}" for suit, cards in board.sort_piles.items())
    yield f"Cards sorted: {', '.join(heights)}. Score {rules.score(board)}."
    yield from (pile(board, index) for index in range(PILES))
    yield from _talon(board, rules)


def what_changed(event: Event, before: Board, after: Board, rules: Rules) -> Iterator[str]:
    """Tell what an event changed, in at most three short lines."""
    score = f" Score {rules.score(after)}." if after.cards_sorted != before.cards_sorted else ""
    if event == FLIP or (isinstance(event, MoveGroup) and event.is_flips):
        yield from _talon(after, rules)
        return
    yield _action(event, view_of(before, rules)) + score
    target = event.pile if isinstance(event, Move) else None
    changes = []
    for index, (was, now) in enumerate(zip(before.piles, after.piles, strict=True)):
        if index != target and top(was.cards) != (card := top(now.cards)):
            changes.append(f"Pile {index + 1} " + (f"shows {card}." if card else "is empty."))
    if before.discard != after.discard:
        changes.append(_discard(after))
    is_brief = len(changes) <= MOST_CHANGES
    yield from changes if is_brief else [f"{len(changes)} piles changed. Type look to hear them."]


def _action(event: Event, view: View) -> str:
    match event:
        case (Move() as move) | MoveGroup([move]):
            return as_played(move, view)
        case MoveGroup(moves):
            return f"{counted(len(moves), 'move')} played."
        case UndoOrRedo(verb, count):
            return f"{counted(count, 'move')} {'undone' if verb == 'undo' else 'redone'}."
    raise AssertionError(event)


def _talon(board: Board, rules: Rules) -> Iterator[str]:
    yield _discard(board)
    if rules.draw > 1 and (under := format_cards(islice(board.discard, 1, rules.draw))):
        yield f"Under it: {under}."
    passes = f" of {rules.passes}" if rules.passes else ""
    yield f"{counted(len(board.deck), 'card')} in the deck, on pass {board.pass_number}{passes}."


def _discard(board: Board) -> str:
    return f"The discard is {board.discard.peek()}." if board.discard else "There is no discard."
