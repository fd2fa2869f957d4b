"""One game of solitaire: a deal, its rules and its history."""

from typing import NamedTuple, Self, assert_never

from cardkit import Card, Illegal, LinkedStack, Unreadable, format_cards, parse_deck
from cardkit.play.game import (
    HELP,
    LEVELS,
    PRACTICE,
    Game,
    Help,
    OnProgress,
    Result,
    Setup,
    StatisticsRow,
)
from cardkit.play.history import History
from cardkit.play.text import counted
from cardkit.shuffle import shuffled_deck
from solitaire.board import Board, deal, top
from solitaire.events import Event, MoveGroup, UndoOrRedo, parse_event
from solitaire.notation import parse_move
from solitaire.rules import FLIP, Move, Rules, after, legal_moves, why_not
from solitaire.solver.encoding import has_useful_move
from solitaire.view import View, view_of

MOST_FLIPS = 100  # One `flip N` may go round the deck four times.
Auto: type[MoveGroup] = MoveGroup


class Position(NamedTuple):
    board: Board
    played: tuple[Move, ...] = ()  # The moves that led here from the position before.
    moves: int = 0  # Since the deal.
    was_dead: bool = False  # A card came down from a dead board; putting it back is of no use.


class Solitaire(Game[History[Position], Event]):
    program = "solitaire"
    has_best_score = False
    parse_event = staticmethod(parse_event)

    def __init__(
        self, seed: int, cards: list[Card], rules: Rules, deal_filter: str | None = None
    ) -> None:
        rules.check()
        super().__init__(seed, History(Position(deal(cards)), LinkedStack(), LinkedStack()))
        self.cards = cards
        self.rules = rules
        self.deal_filter = deal_filter  # What the seed was chosen for.

    @classmethod
    def dealt(
        cls, seed: int, rules: Rules, deal_filter: str | None, on_progress: OnProgress
    ) -> Self:
        """The game of a seed; or of the first from there up that is winnable, or of a level."""
        if deal_filter in LEVELS:
            from solitaire.coach.levels import first_seed_of_level

            seed = first_seed_of_level(seed, deal_filter, rules, on_progress)
        elif deal_filter:
            from solitaire.coach.levels import first_winnable_seed

            seed = first_winnable_seed(seed, rules, on_progress)
        return cls(seed, shuffled_deck(seed), rules, deal_filter)

    def next_deal(self, on_progress: OnProgress) -> Self:
        return self.dealt(self.seed + 1, self.rules, self.deal_filter, on_progress)

    @property
    def board(self) -> Board:
        return self.state.now.board

    @property
    def view(self) -> View:
        return view_of(self.board, self.rules)

    @property
    def score(self) -> int:
        return self.rules.score(self.board)

    @property
    def is_over(self) -> bool:
        """A lost game is not over, as it can be undone."""
        return self.board.is_won

    @property
    def result(self) -> Result:
        if self.board.is_won:
            return "won"
        is_dead = self.state.now.was_dead or not has_useful_move(self.board, self.rules)
        return "lost" if is_dead else None

    def line(self) -> tuple[list[Board], list[Move]]:
        """The moves that stand, and the boards before, between and after them."""
        boards, moves = [self.start.now.board], list[Move]()
        for position in [*reversed(self.state.past), self.state.now]:
            moves += position.played
        for move in moves:
            boards.append(after(move, boards[-1], self.rules))
        return boards, moves

    def undos_to_before(self, number: int) -> int:
        """How many times undo must be used to take back the move of this number, from 1."""
        return sum(position.moves >= number for position in [self.state.now, *self.state.past])

    def legal_moves(self) -> list[Move]:
        return [] if self.is_over else legal_moves(self.board, self.rules)

    def read(self, text: str) -> list[Event]:
        match text.split():
            case ["restart"]:
                return [UndoOrRedo("undo", len(self.state.past))] if self.state.past else []
            case [("undo" | "redo") as verb]:
                return [UndoOrRedo(verb, 1)]
            case [("undo" | "redo") as verb, digits] if digits.isdecimal() and int(digits):
                return [UndoOrRedo(verb, int(digits))]
            case [("undo" | "redo") as verb, *_]:
                raise Unreadable(f"{verb} takes a number of moves from 1 up, as in {verb} 5")
            case ["flip" | "f", digits] if digits.isdecimal() and 1 <= int(digits) <= MOST_FLIPS:
                return [MoveGroup((FLIP,) * int(digits)) if int(digits) > 1 else FLIP]
            case ["flip" | "f", word] if word.lstrip("-").isdecimal():
                raise Unreadable(f"flip takes a number of flips from 1 to {MOST_FLIPS}")
            case ["auto"] | ["auto", "all"]:
                from solitaire.coach.auto import auto_moves

                return [MoveGroup(tuple(auto_moves(self.board, self.rules, text == "auto all")))]
        return [parse_move(text, self.board, self.rules)]

    def _after(self, event: Event) -> History[Position]:
        match event:
            case Move():
                return self._played((event,))
            case MoveGroup(moves):
                return self._played(moves)
            case UndoOrRedo(verb, count):
                return self.state.undone(count) if verb == "undo" else self.state.redone(count)
            case Help():
                return self.state
        assert_never(event)

    def _played(self, moves: tuple[Move, ...]) -> History[Position]:
        board, _, count, was_dead = self.state.now
        card = moves[0].card
        comes_down = card in map(top, board.sort_piles.values()) and card is not None
        for played, move in enumerate(moves):
            if played and move == FLIP and why_not(move, board, self.rules):
                raise Illegal(f"you have only {counted(played, 'flip')} left")
            board = after(move, board, self.rules)
        was_dead = was_dead or (comes_down and self.result == "lost")
        return self.state.played(Position(board, moves, count + len(moves), was_dead))

    def _is_help(self, event: Event) -> bool:
        return event is HELP or isinstance(event, UndoOrRedo)

    def statistics_row(self) -> StatisticsRow:
        category = (self.deal_filter or "") if self.cards == shuffled_deck(self.seed) else PRACTICE
        winnings = self.score if self.rules.scoring == "vegas" else None
        deck, moves = format_cards(self.cards), self.state.now.moves
        return StatisticsRow(str(self.rules), deck, category, moves, self.score, winnings)

    def setup(self) -> Setup:
        deck, rules = format_cards(self.cards), self.rules._asdict()
        return {"seed": self.seed, "deck": deck, "rules": rules, "only": self.deal_filter}

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        rules = Rules(**setup["rules"])
        return cls(setup["seed"], parse_deck(setup["deck"]), rules, setup.get("only"))
