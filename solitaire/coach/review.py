"""Where a game was lost, and which of its moves the cards then seen were against."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from math import sqrt
from typing import NamedTuple

from cardkit import Card
from cardkit.play.game import OnProgress
from solitaire.board import Board, top
from solitaire.coach.hint import advise
from solitaire.coach.information_set import InformationSet
from solitaire.coach.sampling import SAMPLE_POSITIONS, search_sample
from solitaire.rules import FLIP, Move, Rules, after, why_not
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


class Fault(Enum):
    BURIED = auto()  # A flip covered the card, a discard that the line plays.
    HURRIED = auto()  # A flip came before the line's move of the card.
    TOOK_PLACE = auto()  # The move filled a place where the line puts the card.
    COVERED = auto()  # The move covered the card, which the line sends up.
    SENT_UP = auto()  # What the move sent up, the line keeps to hold the card.
    REGROUPED = auto()  # The move took a discard, and flips no longer reach the card.
    BLIND = auto()  # The card was played while the deck could be looked through for nothing.
    NEEDLESS = auto()  # The card is a discard that the line does without.


class Difference(NamedTuple):
    fault: Fault
    card: Card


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
    has_unknown: bool = False  # The solver gives no verdict while some cards are unknown.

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
    if has_unknown := boards[-1].has_unknown:
        winnable = -1
    elif not boards[-1].is_won:
        winnable, lost = turning_point(boards, rules, BISECTION, on_progress)
    loss = game.loss(winnable) if 0 < lost == winnable + 1 < len(boards) else None
    suspects = [at for at in game.suspects() if loss is None or at != winnable]
    comparisons = (game.compared(at, game.hints_from(boards[at])) for at in suspects)
    slips = sorted((c for c in comparisons if c.is_mistake), key=lambda c: c.wins - c.other_wins)
    first_lost = lost if lost < len(boards) else None
    return Review(winnable, first_lost, len(moves), boards[-1].is_won, loss, slips, has_unknown)


def turning_point(
    boards: Sequence[Board], rules: Rules, budget: int, on_progress: OnProgress
) -> tuple[int, int]:
    """Find the places of the last board that is proved winnable and the first that is proved lost.

    They are -1 and `len(boards)` where there is none, and the boards between them got no verdict.
    Bisection works because every board before one that can be won can be won too.
    """
    winnable, doubtful, lost = -1, len(boards), len(boards)
    while doubtful - winnable > 1:
        middle = (winnable + doubtful) // 2
        verdict = solve(boards[middle], rules, budget // 2, on_progress)
        budget -= verdict.positions
        if verdict.is_winnable:
            winnable = middle
        else:
            doubtful, lost = middle, middle if verdict.is_winnable is False else lost
    return winnable, lost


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
            return self.compared(at, hints + playable(verdict.steps, end, self.rules))
        verdict = solve(self.boards[at], self.rules, PROOF, self.on_progress)
        return self.compared(at, playable(verdict.steps, self.boards[at], self.rules))

    def suspects(self) -> list[int]:
        """The moves that, at a glance, threw away the most of the samples that could be won."""
        positions = [self.position(board) for board in self.boards[: GLANCED_MOVES + 1]]
        drops = {}
        for at, (before, then) in enumerate(pairwise(positions if SUSPECTS else [])):
            could, can = (
                self.wins(each, GLANCE_SAMPLES) for each in (before, then.foreseen_from(before))
            )
            if (drop := len(could) - len(can)) > 1:
                drops[at] = drop
        return sorted(drops, key=drops.__getitem__, reverse=True)[:SUSPECTS]

    def compared(self, at: int, line: Line) -> Comparison:
        """Compare a move and a line, each carried as far as the next new card."""
        board, move = self.boards[at], self.moves[at]
        other, played = self.until_new_card(line), [(board, move)]
        if not self.shows_card(board, move):
            played += self.hints_from(self.boards[at + 1])
        start = self.position(board)
        samples = SAMPLES if len(start.unseen) > 1 else 1  # One card has only one place to be.
        wins, other_wins = (
            self.wins(self.position(self.end_of(each)).foreseen_from(start), samples)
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
        then = after(move, board, self.rules)
        return then.unseen != board.unseen or then.cards_face_down < board.cards_face_down

    def end_of(self, line: Line) -> Board:
        board, move = line[-1]
        return after(move, board, self.rules)

    def position(self, board: Board) -> InformationSet:
        return InformationSet.of(view_of(board, self.rules)._replace(known_face_down=()))

    def wins(self, position: InformationSet, samples: int) -> set[int]:
        """The samples in which a short search finds a win."""
        self.on_progress()
        numbers = range(FIRST_SAMPLE, FIRST_SAMPLE + samples)
        return {
            number for number in numbers if search_sample(position, number, SAMPLE_POSITIONS)[0]
        }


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
        return Difference(Fault.REGROUPED, card)
    if rules.passes is None and board.pass_number == 1 and board.deck and line[0][1] == FLIP:
        return Difference(Fault.BLIND, move.card)
    if is_discard and all(each.card != move.card for _, each in line):
        return Difference(Fault.NEEDLESS, move.card)
    return None


def _of_flip(board: Board, line: Line) -> Difference | None:
    cards = [move.card for _, move in takewhile(lambda each: each[1] != FLIP, line) if move.card]
    if board.discard and board.discard.peek() in cards:
        return Difference(Fault.BURIED, board.discard.peek())
    return Difference(Fault.HURRIED, cards[0]) if cards else None


def _on_piles(board: Board, move: Move, line: Line) -> Difference | None:
    for before, (card, pile) in line:
        if card is None or card == move.card:
            continue
        onto = None if pile is None else top(before.piles[pile].cards)
        if move.pile is None:
            if onto == move.card:
                return Difference(Fault.SENT_UP, card)
        elif pile == move.pile and onto == top(board.piles[move.pile].cards):
            return Difference(Fault.TOOK_PLACE, card)
        elif pile is None and card == top(board.piles[move.pile].cards):
            return Difference(Fault.COVERED, card)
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
