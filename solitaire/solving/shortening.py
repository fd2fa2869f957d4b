"""From the search's steps to a line of moves that a player can type, and would want to."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from cardkit import Card, Illegal
from solitaire.board import Board, top
from solitaire.rules import FLIP, Move, Rules, after, why_not_build, why_not_lift
from solitaire.solving.encoding import BITS, CARDS, Step, encode
from solitaire.solving.puzzle import Puzzle

Line = list[tuple[Board, Move]]  # Each move, with the board that it is played on.


def winning_line(steps: list[Step], board: Board, rules: Rules) -> Line:
    """A win, tidied and then proved by playing it through the real rules."""
    puzzle, before = encode(board, rules), None
    while steps != before:
        before, steps = (
            steps,
            _with_fewer_flips(_with_fewer_steps(steps, puzzle), puzzle, board, rules),
        )
    line = playable(steps, board, rules)
    while (shorter := _with_fewer_moves(line, rules)) != line:
        line = shorter
    assert not line or after(line[-1][1], line[-1][0], rules).is_won
    return line


def _with_fewer_moves(line: Line, rules: Rules) -> Line:
    """The same win, less the moves to a pile, or away and back, that the rest does not need."""
    for at, (board, move) in reversed(list(enumerate(line))):
        if move.card is not None and move.pile is not None:
            rest = [later for _, later in line[at + 1 :]]
            again = next(later for later in rest if later.card == move.card)
            if again.pile is not None and again.pile == board.pile_showing(move.card):
                rest.remove(again)
            with suppress(Illegal):
                line = [*line[:at], *_replayed(board, rest, rules)]
    return line


def _replayed(board: Board, moves: list[Move], rules: Rules) -> Iterator[tuple[Board, Move]]:
    for move in moves:
        yield board, move
        board = after(move, board, rules)


def _with_fewer_steps(steps: list[Step], puzzle: Puzzle) -> list[Step]:
    """The same win, less the steps down that it can do without."""
    for at in reversed(range(len(steps))):
        if at < len(steps) and not steps[at][1]:
            steps = next(filter(puzzle.allows, _without(steps, at)), steps)
    return steps


def _with_fewer_flips(steps: list[Step], puzzle: Puzzle, board: Board, rules: Rules) -> list[Step]:
    """The same steps, with each stock card played where it costs the fewest flips."""
    stock = [BITS[card] for card in board.stock()]

    def flips(order: list[Step]) -> int:
        left, flipped, total = stock.copy(), len(board.discard), 0
        for bit, _ in order:
            if bit in left:
                place = left.index(bit) + 1
                while flipped != place:
                    flipped = min(flipped % len(left) + rules.draw, len(left))
                    total += 1
                left.remove(bit)
                flipped -= 1
        return total

    for bit in stock:
        bits = [step[0] for step in steps]
        at = bits.index(bit)
        step, others = steps[at], steps[:at] + steps[at + 1 :]
        end = bits.index(bit, at + 1) if bits.count(bit) > 1 else len(steps)
        places = {bits.index(other) for other in stock}
        choices = ([*others[:to], step, *others[to:]] for to in sorted(places) if to < end)
        steps = min([steps, *filter(puzzle.allows, choices)], key=flips)
    return steps


def _without(steps: list[Step], down: int) -> Iterator[list[Step]]:
    """Ways to spare the card of a step down a move, and still end with it on its sort pile."""
    card = steps[down][0]
    own = [at for at, step in enumerate(steps) if step[0] == card]
    up = own[own.index(down) + 1]
    before, between, rest = steps[:down], steps[down + 1 : up], steps[up + 1 :]
    if own[0] == down:
        yield [*before, *between, steps[up], *rest]
        yield [*before, steps[up], *between, *rest]
    else:
        yield before + between + rest
        last_up = own[own.index(down) - 1]
        earlier, while_up = steps[:last_up], steps[last_up + 1 : down]
        yield earlier + while_up + steps[down + 1 :]
        yield earlier + while_up + steps[down:]
        yield [*earlier, steps[down], *while_up, *steps[down + 1 :]]


def playable(steps: list[Step], board: Board, rules: Rules) -> Line:
    """The moves that carry steps out, with the flips and hops that the search leaves unsaid."""
    line: Line = []
    while steps:
        steps = _hop_put_off(steps, board, rules)
        move = _towards(steps, board)
        line.append((board, move))
        board = after(move, board, rules)
        if move.card == CARDS[steps[0][0]]:
            steps = steps[1:]
    return line


def _hop_put_off(steps: list[Step], board: Board, rules: Rules) -> list[Step]:
    """If the first step needs a hop, let one that needs none go first: the cover may leave."""
    if _cover(steps[0], board) is None:
        return steps
    puzzle = encode(board, rules)
    stock = {BITS[card] for card in board.stock()}
    next_from_stock = next((bit for bit, _ in steps if bit in stock), None)
    for at, step in enumerate(steps):
        reordered = [step, *steps[:at], *steps[at + 1 :]]
        keeps_flips = step[0] not in stock or step[0] == next_from_stock
        if keeps_flips and puzzle.allows(reordered) and _cover(step, board) is None:
            return reordered
    return steps


def _cover(step: Step, board: Board) -> Card | None:
    """The card that must hop to the other twin before this step can be played."""
    card, goes_up = CARDS[step[0]], step[1]
    index = board.pile_showing(card) if goes_up else None
    run = [] if index is None else board.piles[index].face_up()
    return next((cover for cover, covered in pairwise(run) if covered == card), None)


def _towards(steps: list[Step], board: Board) -> Move:
    """The first step's own move, or else a flip or a hop that must come before it."""
    (bit, goes_up), *later = steps
    card = CARDS[bit]
    if why_not_lift(card, board):
        return FLIP
    if cover := _cover(steps[0], board):
        return Move(cover, _best_pile(cover, board, later))
    return Move(card, None if goes_up else _best_pile(card, board, later))


def _best_pile(card: Card, board: Board, later: list[Step]) -> int:
    """Of two piles that take a card, the one whose top card stays longer, which spares a hop."""

    def stay(index: int) -> int:
        parent = top(board.piles[index].cards)
        leaving = (BITS[parent], True) if parent else None
        return later.index(leaving) if leaving in later else len(later)

    piles = enumerate(board.piles)
    return max((i for i, pile in piles if not why_not_build(card, top(pile.cards))), key=stay)
