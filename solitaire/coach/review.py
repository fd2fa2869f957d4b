"""The review: where a game was lost, and which moves went against the cards that could be seen.

The solver, which sees every card, finds the move that lost. Whether a move was a *mistake* is
judged fairly instead. The move and a better line are each followed to the next new card, and
searched on the same samples of the cards that the player had not seen (see `sampling`).
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import islice, takewhile
from math import sqrt
from typing import NamedTuple

from cardkit import Card
from cardkit.play.progress import report_progress
from solitaire.board import Board
from solitaire.coach.facts import face_up_only, foreseen, is_showing, rivals
from solitaire.coach.hint import Advice, SeenLine, explained, hinted_line
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.coach.sampling import SAMPLE_POSITIONS, search_sample
from solitaire.rules import FLIP, Move, Rules, after
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.encoding import BITS
from solitaire.solver.lines import NARROW, winning_line
from solitaire.solver.portfolio import solve
from solitaire.view import View, view_of

# Each of these is cut without a compiler, to keep a review within a few seconds.
POSITIONS = 4_000_000 if IS_COMPILED else 120_000  # The solver may search so many to find the loss.
SUSPECTS = 6 if IS_COMPILED else 0  # This many moves, besides the loss, get such a comparison.

SAMPLES = 300  # Two lines are compared on this many. With fewer, mistakes pass for bad luck.
GLANCED_MOVES, GLANCE_SAMPLES = 200, 32  # A glance at the first moves picks out the suspects.
FIRST_SAMPLE = 1_000_000  # Hints are chosen on the samples from 0, which would flatter them here.
DEVIATIONS = 2.5  # Chance alone puts one line so far ahead less than once in a hundred times.
LEAST_GAIN = 0.1  # A line must win this much more often, in proportion, to be worth a lesson.


class Fault(Enum):
    """How a move differs from a better line. Each fault is about one card."""

    FLIPPED = auto()  # The line moves the card before it flips.
    TOOK_PLACE = auto()  # The move filled a place that the line keeps for the card.
    COVERED = auto()  # The move covered the card, which the line sends up.
    SENT_UP = auto()  # What the move sent up, the line keeps for the card to lie on.
    REGROUPED = auto()  # The move took a discard, and flips no longer reach the card.
    NEEDLESS = auto()  # The line flips, and leaves the card where it is.


class Comparison(NamedTuple):
    """A move that was played, beside a better line from the same view."""

    number: int  # The first move is number 1.
    view: View
    move: Move
    advice: Advice  # This holds the better line, as far as its first new card.
    difference: tuple[Fault, Card] | None
    samples: int
    wins: int  # This many samples were won after the move.
    better_wins: int
    is_hinted: bool  # A hint would have given the move that was played.
    is_mistake: bool  # The cards then seen clearly favoured the better line.


class Review(NamedTuple):
    boards: Sequence[Board]
    last_winnable: int  # These two are as `turning_point` gives them.
    first_lost: int
    loss: Comparison | None  # This is the move that lost the game, beside a line that wins.
    mistakes: list[Comparison]  # These are the other mistakes, the worst first.

    @property
    def worst(self) -> Comparison | None:
        """The move that lost the game, or else the worst mistake, if there is either."""
        return self.loss or next(iter(self.mistakes), None)


def review(boards: Sequence[Board], moves: Sequence[Move], rules: Rules) -> Review:
    """Review a game in which `moves[i]` was played on `boards[i]`, and so led to `boards[-1]`."""
    played = _seen(zip(boards, moves, strict=False), rules)
    winnable, lost, loss = len(moves), len(boards), None
    if boards[-1].has_unknown:
        winnable = -1
    elif not boards[-1].is_won:
        winnable, lost = turning_point(boards, rules, POSITIONS)
    if winnable in range(len(moves)) and lost == winnable + 1:
        loss = _loss(lost, *played[winnable], boards[winnable])
    mistakes: list[Comparison] = []
    for at in _suspects(played):
        comparisons = (_compared(at + 1, played[at][1], each) for each in _others(*played[at]))
        if not (loss and at == winnable):
            mistakes += islice((each for each in comparisons if each.is_mistake), 1)
    mistakes.sort(key=lambda each: each.wins - each.better_wins)
    return Review(boards, winnable, lost, loss, mistakes)


def turning_point(boards: Sequence[Board], rules: Rules, budget: int) -> tuple[int, int]:
    """Find the indexes of the last board proved winnable, and of the first proved lost.

    They are -1 and `len(boards)` where there is none, and the boards between them got no verdict.
    Bisection works because every board before one that can be won can be won too.
    """
    winnable, doubtful, lost = -1, len(boards), len(boards)
    while doubtful - winnable > 1:
        middle = (winnable + doubtful) // 2
        verdict = solve(boards[middle], rules, budget // 2)
        budget -= verdict.positions
        if verdict.is_winnable:
            winnable = middle
        elif verdict.is_winnable is None:
            doubtful = middle
        else:
            doubtful = lost = middle
    return winnable, lost


def _loss(number: int, view: View, move: Move, board: Board) -> Comparison | None:
    """Compare the move that lost with a win, which begins with one of `_others` if it can."""
    for start in [*_others(view, move), []]:
        end = board
        for _, each in start:
            end = after(each, end, view.rules)
        # The board itself is known to be winnable within half of the budget. The rest are a try.
        verdict = solve(end, view.rules, POSITIONS // (8 if start else 2))
        rest = winning_line(verdict.steps, end, view.rules, NARROW) if verdict.is_winnable else None
        if rest is not None:
            return _compared(number, move, start + _seen(rest, view.rules))
    return None


def _suspects(played: SeenLine) -> list[int]:
    """Find the indexes of the moves that, at a glance, threw away the most winnable samples."""
    drops = {}
    for at, (view, move) in enumerate(played[: GLANCED_MOVES if SUSPECTS else 0]):
        could = _wins(InformationSet.of(view), GLANCE_SAMPLES)
        drop = len(could) - len(_wins(_end([(view, move)]), GLANCE_SAMPLES))
        if drop > 1:  # A short search often misses one win by chance.
            drops[at] = drop
    return sorted(drops, key=drops.__getitem__, reverse=True)[:SUSPECTS]


def _others(view: View, move: Move) -> list[SeenLine]:
    """List the lines that give a move's place to a rival card, and then the line of the hints."""
    others = rivals(move.card, view) if move.card and move.pile is not None else []
    lines = [_followed(view, Move(each, move.pile)) for each in others if is_showing(each, view)]
    hints = hinted_line(view)
    return [*lines, hints] if hints and hints[0] != (view, move) else lines


def _followed(view: View, move: Move) -> SeenLine:
    """Follow a move with hints, as far as the next new card."""
    then = foreseen(move, view)
    return [(view, move), *(hinted_line(then) if then else [])]


def _compared(number: int, move: Move, line: SeenLine) -> Comparison:
    view = line[0][0]
    lengths = (n for n, (before, each) in enumerate(line, 1) if not foreseen(each, before))
    to_new_card = line[: next(lengths, len(line))]
    samples = SAMPLES if len(view.unseen()) > 1 else 1  # One card has only one place to be.
    wins, better = _wins(_end(_followed(view, move)), samples), _wins(_end(to_new_card), samples)
    noise = DEVIATIONS * sqrt(len(wins ^ better)) if samples > 1 else 0
    is_hinted = hinted_line(view)[:1] == [(view, move)]
    is_mistake = len(better) - len(wins) > max(noise, LEAST_GAIN * len(wins)) and not is_hinted
    advice, fault = explained(to_new_card), difference(move, line)
    counts = samples, len(wins), len(better)
    return Comparison(number, view, move, advice, fault, *counts, is_hinted, is_mistake)


def _wins(position: InformationSet, samples: int) -> set[int]:
    """Find the samples in which a short search finds a win."""
    report_progress()
    numbers = range(FIRST_SAMPLE, FIRST_SAMPLE + samples)
    return {each for each in numbers if search_sample(position, each, SAMPLE_POSITIONS)[0]}


def _seen(line: Iterable[tuple[Board, Move]], rules: Rules) -> SeenLine:
    return [(face_up_only(view_of(board, rules)), move) for board, move in line]


def _end(line: SeenLine) -> InformationSet:
    """Find the position after a line, with any card that its last move shows left blank."""
    view, move = line[-1]
    board = after(move, view.imagine(view.unseen()), view.rules)
    return InformationSet.of(view_of(board, view.rules)).foreseen_from(InformationSet.of(view))


def difference(move: Move, line: SeenLine) -> tuple[Fault, Card] | None:
    """Find the plainest thing that sets a move apart from a line that begins in the same view."""
    view, first = line[0]
    if move.card is None:
        return (Fault.FLIPPED, first.card) if first.card else None
    covered = () if move.pile is None else view.piles[move.pile].face_up[-1:]
    sooner = list(takewhile(lambda each: each[1].card != move.card, line))
    for before, (card, pile) in sooner:
        onto = None if pile is None else before.piles[pile].face_up[-1:]
        if card and move.pile is None and onto == (move.card,):
            return Fault.SENT_UP, card
        if card and move.pile is not None and (pile, onto) == (move.pile, covered):
            return Fault.TOOK_PLACE, card
        if card and pile is None and card in covered:
            return Fault.COVERED, card
    talon = view.discard + view.deck
    wanted = next((card for _, (card, _) in sooner if card and card in talon), None)
    lost = Paths(InformationSet.of(view)).in_reach() & ~Paths(_end([(view, move)])).in_reach()
    if wanted and BITS[wanted] & lost:
        return Fault.REGROUPED, wanted
    if first != FLIP:
        return None
    # A line that stops at its first new card does not show who gets the place, but a rival may.
    if move.pile is not None and sooner == line and (others := rivals(move.card, view)):
        return Fault.TOOK_PLACE, others[0]
    return Fault.NEEDLESS, move.card
