"""The review: where a game was lost, and which moves went against the cards that could be seen.

The solver, which sees every card, finds the move that lost. Whether a move was a *mistake* is
judged fairly instead. The move and a better line are each followed to the next new card, and
searched on the same samples of the cards that the player had not seen (see `sampling`).
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from math import sqrt
from typing import NamedTuple

from cardkit import Card
from cardkit.play.progress import report_progress
from solitaire.board import Board
from solitaire.coach.facts import foreseen, is_showing, rivals
from solitaire.coach.hint import Advice, SeenLine, explained, hinted_line
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.coach.sampling import SAMPLE_POSITIONS, search_sample
from solitaire.rules import FLIP, Move, Rules, after
from solitaire.solver.encoding import BITS
from solitaire.solver.lines import NARROW, winning_line
from solitaire.solver.portfolio import solve
from solitaire.solver.search import IS_COMPILED
from solitaire.view import View, view_of

# Each of these is cut without a compiler, to keep a review within a few seconds.
BISECTION = 4_000_000 if IS_COMPILED else 120_000  # These positions may go on finding the loss.
SAMPLES = 300 if IS_COMPILED else 24  # Two lines are compared on this many samples.
SUSPECTS = 6 if IS_COMPILED else 0  # This many other moves get such a comparison.

GLANCED_MOVES, GLANCE_SAMPLES = 200, 32  # A glance at the first moves picks out the suspects.
FIRST_SAMPLE = 1_000_000  # The samples on which hints are chosen would flatter the hints.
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

    @property
    def better(self) -> Move:
        return self.advice.move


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
    """Review a game in which `moves[i]` was played on `boards[i]`, and the last board stands."""
    views = [view_of(board, rules)._replace(known_face_down=()) for board in boards]
    game = _Game(list(zip(views, moves, strict=False)))
    winnable, lost = len(moves), len(boards)
    if boards[-1].has_unknown:
        winnable = -1
    elif not boards[-1].is_won:
        winnable, lost = turning_point(boards, rules, BISECTION)
    loss = game.loss(winnable, boards[winnable]) if 0 < lost == winnable + 1 < len(boards) else None
    suspects = (at for at in game.suspects() if loss is None or at != winnable)
    mistakes = [mistake for at in suspects if (mistake := game.mistake(at))]
    mistakes.sort(key=lambda each: each.wins - each.better_wins)
    return Review(boards, winnable, lost, loss, mistakes)


def turning_point(boards: Sequence[Board], rules: Rules, budget: int) -> tuple[int, int]:
    """Find the places of the last board that is proved winnable and the first that is proved lost.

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
        else:
            doubtful, lost = middle, middle if verdict.is_winnable is False else lost
    return winnable, lost


class _Game(NamedTuple):
    played: SeenLine

    def loss(self, at: int, board: Board) -> Comparison | None:
        """Compare the move that lost with a win. If it can, the win begins with an alternative."""
        rules = self.played[at][0].rules
        for line in [*self.alternatives(at), []]:
            end = board
            for _, move in line:
                end = after(move, end, rules)
            verdict = solve(end, rules, BISECTION // (8 if line else 2))
            if verdict.is_winnable:
                rest = winning_line(verdict.steps, end, rules, NARROW) or []
                line += [(view_of(b, rules)._replace(known_face_down=()), m) for b, m in rest]
                return self.compared(at, line)
        return None

    def mistake(self, at: int) -> Comparison | None:
        comparisons = (self.compared(at, line) for line in self.alternatives(at))
        return next((each for each in comparisons if each.is_mistake), None)

    def suspects(self) -> list[int]:
        """Pick the moves that, at a glance, threw away the most samples that could be won."""
        drops = {}
        for at, (view, move) in enumerate(self.played[: GLANCED_MOVES if SUSPECTS else 0]):
            could = self.wins(InformationSet.of(view), GLANCE_SAMPLES)
            if (drop := len(could) - len(self.wins(_end([(view, move)]), GLANCE_SAMPLES))) > 1:
                drops[at] = drop
        return sorted(drops, key=drops.__getitem__, reverse=True)[:SUSPECTS]

    def alternatives(self, at: int) -> list[SeenLine]:
        """List lines that move a rival card to the same place, and then the line of the hints."""
        view, (card, pile) = self.played[at]
        others = rivals(card, view) if card and pile is not None else []
        lines = [self.after(view, Move(each, pile)) for each in others if is_showing(each, view)]
        hints = hinted_line(view)
        return [*lines, hints] if hints and hints[0] != self.played[at] else lines

    def after(self, view: View, move: Move) -> SeenLine:
        """Follow a move with hints, as far as the next new card."""
        then = foreseen(move, view)
        return [(view, move), *(hinted_line(then) if then else [])]

    def compared(self, at: int, line: SeenLine) -> Comparison:
        view, move = self.played[at]
        new_cards = (n for n, (each, made) in enumerate(line, 1) if not foreseen(made, each))
        known = line[: next(new_cards, len(line))]
        samples = SAMPLES if len(view.unseen()) > 1 else 1  # One card has only one place to be.
        wins = self.wins(_end(self.after(view, move)), samples)
        better_wins = self.wins(_end(known), samples)
        noise = DEVIATIONS * sqrt(len(wins ^ better_wins)) if samples > 1 else 0
        is_clear = len(better_wins) - len(wins) > max(noise, LEAST_GAIN * len(wins))
        is_hinted = hinted_line(view)[:1] == [(view, move)]
        counts = samples, len(wins), len(better_wins)
        advice, fault = explained(known), difference(move, line)
        is_mistake = is_clear and not is_hinted
        return Comparison(at + 1, view, move, advice, fault, *counts, is_hinted, is_mistake)

    def wins(self, position: InformationSet, samples: int) -> set[int]:
        """Find the samples in which a short search finds a win."""
        report_progress()
        numbers = range(FIRST_SAMPLE, FIRST_SAMPLE + samples)
        return {each for each in numbers if search_sample(position, each, SAMPLE_POSITIONS)[0]}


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
