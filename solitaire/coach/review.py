"""Where a game was lost, and which of its moves the cards then seen were against."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from cardkit.play.game import OnProgress
from solitaire.board import Board
from solitaire.coach.difference import Difference, difference
from solitaire.coach.hint import advise
from solitaire.coach.race import TRIAL_POSITIONS
from solitaire.coach.sampling import Outlook, outlook_of, trial
from solitaire.coach.turning import turning_point
from solitaire.rules import FLIP, Move, Rules, after
from solitaire.solver.lines import Line, playable
from solitaire.solver.portfolio import solve
from solitaire.solver.search import IS_COMPILED
from solitaire.view import View, view_of

# Each of these is cut without a compiler, to keep a review within three seconds.
BISECTION = 4_000_000 if IS_COMPILED else 120_000  # Positions, to find where the game was lost.
PROOF = BISECTION // 2  # Positions for one board: as many as the bisection can have given it.
SAMPLES = 300 if IS_COMPILED else 24  # Deals of the unseen cards on which two lines are compared.
SUSPECTS = 6 if IS_COMPILED else 0  # Other moves that get such a comparison.
MOST_HINTS = 40 if IS_COMPILED else 2  # Moves in a line of hints.

GLANCED_MOVES = 200  # The first so many get a glance, which picks out the suspects.
GLANCE_SAMPLES = 32
FIRST_SAMPLE = 1_000_000  # Not those on which hints are chosen, which would flatter the hints.
DEVIATIONS = 2.5  # Chance alone puts one line so far ahead less than once in a hundred times.
LEAST_GAIN = 0.1  # A line must win this much more often, in proportion, to be worth a lesson.


class Comparison(NamedTuple):
    """A move that was played, beside another line from the same board."""

    number: int  # From 1.
    view: View  # Before the move.
    move: Move
    other: list[tuple[View, Move]]  # Up to the first move that shows a new card.
    difference: Difference | None
    samples: int
    wins: int  # Samples in which a win was found after the move, and after the other line.
    other_wins: int
    is_mistake: bool  # Whether the cards then seen clearly favoured the other line.

    @property
    def better(self) -> Move:
        """The first move of the other line."""
        return self.other[0][1]


class Review(NamedTuple):
    last_winnable: int  # The most moves after which a win was proved, or -1.
    first_lost: int | None  # The fewest after which there was proved to be none.
    moves: int
    is_won: bool
    loss: Comparison | None  # The move that lost the game, beside a line that kept the win.
    slips: list[Comparison]  # Other mistakes, the worst first.

    @property
    def worst(self) -> Comparison | None:
        """The move that lost the game, or else the worst mistake, if there is either."""
        return self.loss or next(iter(self.slips), None)


def review(
    boards: Sequence[Board],
    moves: Sequence[Move],
    rules: Rules,
    on_progress: OnProgress = lambda: None,
) -> Review:
    """`moves[i]` was played on `boards[i]`, and the last board is the one that stands."""
    game = _Game(boards, moves, rules, on_progress)
    winnable, lost = len(moves), len(boards)
    if not boards[-1].is_won:
        winnable, lost = turning_point(boards, rules, BISECTION, on_progress)
    loss = game.loss(winnable) if 0 < lost == winnable + 1 < len(boards) else None
    suspects = [at for at in game.suspects() if loss is None or at != winnable]
    choices = (game.choice(at, game.hints_from(boards[at])) for at in suspects)
    slips = sorted((c for c in choices if c.is_mistake), key=lambda c: c.wins - c.other_wins)
    first_lost = lost if lost < len(boards) else None
    return Review(winnable, first_lost, len(moves), boards[-1].is_won, loss, slips)


class _Game(NamedTuple):
    boards: Sequence[Board]
    moves: Sequence[Move]
    rules: Rules
    on_progress: OnProgress

    def loss(self, at: int) -> Comparison:
        """The move that lost, beside the hints if they keep the win, or else beside any win."""
        hints = self.hints_from(self.boards[at])
        end = self.end_of(hints) if hints else self.boards[at]
        verdict = solve(end, self.rules, PROOF // 4, self.on_progress)
        if hints and verdict.is_winnable:
            return self.choice(at, hints + playable(verdict.steps, end, self.rules))
        verdict = solve(self.boards[at], self.rules, PROOF, self.on_progress)
        return self.choice(at, playable(verdict.steps, self.boards[at], self.rules))

    def suspects(self) -> list[int]:
        """The moves that, at a glance, threw away the most of the samples that could be won."""
        outlooks = [self.outlook(board) for board in self.boards[: GLANCED_MOVES + 1]]
        drops = {}
        for at, (before, then) in enumerate(pairwise(outlooks if SUSPECTS else [])):
            could, can = (
                self.wins(each, GLANCE_SAMPLES) for each in (before, then.foreseen_from(before))
            )
            if (drop := len(could) - len(can)) > 1:
                drops[at] = drop
        return sorted(drops, key=drops.__getitem__, reverse=True)[:SUSPECTS]

    def choice(self, at: int, line: Line) -> Comparison:
        """Compare a move and a line, each carried as far as the next new card."""
        board, move = self.boards[at], self.moves[at]
        other, played = self.until_new_card(line), [(board, move)]
        if not self.shows_card(board, move):
            played += self.hints_from(self.boards[at + 1])
        start = self.outlook(board)
        samples = SAMPLES if len(start.unseen) > 1 else 1  # One card has only one place to be.
        wins, other_wins = (
            self.wins(self.outlook(self.end_of(each)).foreseen_from(start), samples)
            for each in (played, other)
        )
        gain = len(other_wins) - len(wins)
        noise = DEVIATIONS * sqrt(len(wins ^ other_wins)) if samples > 1 else 0
        return Comparison(
            at + 1,
            view_of(board, self.rules),
            move,
            [(view_of(before, self.rules), each) for before, each in other],
            difference(board, move, line, self.rules),
            samples,
            len(wins),
            len(other_wins),
            is_mistake=gain > max(noise, LEAST_GAIN * len(wins)) and other[0][1] != move,
        )

    def hints_from(self, board: Board) -> Line:
        """What fair hints play, up to the first move that shows a new card."""
        line: Line = []
        while len(line) < MOST_HINTS and (
            hint := advise(view_of(board, self.rules), self.on_progress)
        ):
            line.append((board, hint.move))
            if self.shows_card(board, hint.move):
                break
            board = self.end_of(line)
        return line

    def until_new_card(self, line: Line) -> Line:
        ends = (at + 1 for at, (board, move) in enumerate(line) if self.shows_card(board, move))
        return line[: next(ends, len(line))]

    def shows_card(self, board: Board, move: Move) -> bool:
        if move == FLIP:
            return board.pass_number == 1 and bool(board.deck)
        return after(move, board, self.rules).cards_face_down < board.cards_face_down

    def end_of(self, line: Line) -> Board:
        board, move = line[-1]
        return after(move, board, self.rules)

    def outlook(self, board: Board) -> Outlook:
        return outlook_of(view_of(board, self.rules))

    def wins(self, outlook: Outlook, samples: int) -> set[int]:
        """The samples in which a short search finds a win."""
        self.on_progress()
        numbers = range(FIRST_SAMPLE, FIRST_SAMPLE + samples)
        return {number for number in numbers if trial(outlook, number, TRIAL_POSITIONS)[0]}
