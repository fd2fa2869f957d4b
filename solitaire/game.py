"""One game of solitaire: where it began, its rules and its history."""

from collections.abc import Sequence
from typing import Self, assert_never

from cardkit import Card, Illegal, LinkedStack, format_cards, parse_deck
from cardkit.notation import check_distinct
from cardkit.play.game import HELP, LEVELS, PRACTICE, Game, Help, Result, Setup, StatisticsRow
from cardkit.play.text import counted
from cardkit.shuffle import shuffled_deck
from solitaire.board import UNKNOWNS, Board, Unknown, deal, top
from solitaire.events import Back, Event, MoveGroup, Turned, UndoOrRedo, parse_event, read_line
from solitaire.history import History, Position
from solitaire.rules import FLIP, Move, Rules, after, checked_rules, legal_moves, why_not
from solitaire.solver.encoding import has_useful_move
from solitaire.view import View, view_of


class Solitaire(Game[History, Event]):
    """A game that was begun from a board may hold `Unknown` cards, which the player names."""

    program = "solitaire"
    has_best_score = False
    parse_event = staticmethod(parse_event)

    def __init__(self, seed: int, board: Board, rules: Rules) -> None:
        super().__init__(seed, History(Position(board), LinkedStack(), LinkedStack()))
        self.rules = rules
        self.cards: Sequence[Card] = ()  # These are the cards as dealt. A board has none.
        self.deal_filter: str | None = None  # The seed was chosen as winnable, or of this level.

    @classmethod
    def from_deck(cls, seed: int, cards: list[Card], rules: Rules, only: str | None = None) -> Self:
        game = cls(seed, deal(cards), rules)
        game.cards, game.deal_filter = cards, only
        return game

    @classmethod
    def from_view(cls, seed: int, view: View) -> Self:
        """A game in which the program knows only what the view shows."""
        return cls(seed, view.imagine(UNKNOWNS[: len(view.unseen())]), view.rules)

    @classmethod
    def dealt(cls, seed: int, rules: Rules, deal_filter: str | None) -> Self:
        """The game of a seed; or of the first from there up that is winnable, or of a level."""
        if deal_filter:
            from solitaire.coach import levels

            if deal_filter in LEVELS:
                seed = levels.first_seed_of_level(seed, deal_filter, rules)
            else:
                seed = levels.first_winnable_seed(seed, rules)
        return cls.from_deck(seed, shuffled_deck(seed), rules, deal_filter)

    def next_deal(self) -> Self:
        if self.start.now.board.has_unknown:  # The player's next game is played elsewhere too.
            return self.from_view(self.seed + 1, view_of(deal(UNKNOWNS), self.rules))
        return self.dealt(self.seed + 1, self.rules, self.deal_filter)

    @property
    def board(self) -> Board:
        return self.state.now.board

    @property
    def view(self) -> View:
        """A card that was named stays known, even after the move that showed it is undone."""
        board = self.board
        if learned := self.state.learned():
            board = board._replace(unseen=board.unseen.difference(learned.values()))
        return view_of(board, self.rules)

    @property
    def score(self) -> int:
        return self.rules.score(self.board)

    @property
    def is_over(self) -> bool:
        """A lost game is not over, as it can be undone."""
        return self.board.is_won

    @property
    def result(self) -> Result:
        board = self.board
        if board.is_won:
            return "won"
        if not self.cards and board.has_unknown:
            # A board is dead if no move is useful. To show an unknown card is useful too.
            flippable = board.deck if board.pass_number == self.rules.passes else board.talon()
            if board.to_name() or any(isinstance(card, Unknown) for card in flippable):
                return None
            board = board.filled()  # Only a useful move could show the rest, so any cards will do.
        is_dead = self.state.now.was_dead or not has_useful_move(board, self.rules)
        return "lost" if is_dead else None

    def as_known(self, board: Board) -> Board:
        """A board of this game with all that is now known. One last unknown card is deduced."""
        board = board.replacing(self.state.learned())
        return board.filled() if len(board.unknown_cards()) == 1 else board

    def line_of_play(self) -> tuple[list[Board], list[Move]]:
        """The moves that stand, and the boards before, between and after them."""
        boards = [self.as_known(self.start.now.board)]
        moves = [move for position in self.state.positions() for move in position.played]
        for move in moves:
            boards.append(after(move, boards[-1], self.rules))
        return boards, moves

    def undos_to_before(self, number: int) -> int:
        """How many times undo must be used to take back the move of this number, from 1."""
        return sum(position.moves >= number for position in self.state.positions())

    def legal_moves(self) -> Sequence[Move | Turned]:
        if self.board.to_name():
            return [Turned((card,)) for card in self.board.missing_cards()]
        return [] if self.is_over else legal_moves(self.board, self.rules)

    def read(self, text: str) -> list[Event]:
        if text == "restart":
            return [UndoOrRedo("undo", len(self.state.past))] if self.state.past else []
        if text in ("auto", "auto all") and not self.board.to_name():
            from solitaire.coach.auto import auto_moves

            return [MoveGroup(tuple(auto_moves(self.board, self.rules, text == "auto all")))]
        return [read_line(text, self.board, self.rules)]

    def _after(self, event: Event) -> History:
        match event:
            case Move():
                return self._after_moves((event,))
            case MoveGroup(moves):
                return self._after_moves(moves)
            case UndoOrRedo(verb, count):
                return self.state.after_undo_or_redo(verb, count)
            case Turned(cards):
                return self._after_naming(cards)
            case Back():
                return self.state.without_last_names()
            case Help():
                return self.state
        assert_never(event)

    def _after_moves(self, moves: tuple[Move, ...]) -> History:
        board, _, count, was_dead = self.state.now
        card = moves[0].card
        comes_down = card is not None and card in map(top, board.sort_piles.values())
        for done, move in enumerate(moves):
            if done and move == FLIP:
                # The cards of several flips can be named together, if they are all in one pass.
                if board.to_name() and not board.deck:
                    raise Illegal(f"the deck ends after {counted(done, 'flip')}; stop there first")
                if why_not(move, board, self.rules):
                    raise Illegal(f"you have only {counted(done, 'flip')} left")
            elif board.to_name():
                raise Illegal("first name the cards that were turned")
            board = after(move, board, self.rules)
        was_dead = was_dead or (comes_down and self.result == "lost")
        return self.state.played(Position(board, moves, count + len(moves), was_dead))

    def _after_naming(self, cards: tuple[Card, ...]) -> History:
        wanted, missing = self.board.to_name(), self.board.missing_cards()
        if len(cards) > len(wanted):
            raise Illegal(f"name {counted(len(wanted), 'card')}, not {len(cards)}")
        check_distinct(cards)
        for card in cards:
            if card not in missing:
                raise Illegal(f"{card} is known to lie elsewhere; type back to mend a slip")
        return self.state.with_names(dict(zip(wanted, cards, strict=False)))

    def _is_help(self, event: Event) -> bool:
        return event is HELP or isinstance(event, UndoOrRedo)

    def statistics_row(self) -> StatisticsRow:
        category = (self.deal_filter or "") if self.cards == shuffled_deck(self.seed) else PRACTICE
        winnings = self.score if self.rules.scoring == "vegas" else None
        start, moves = self._start_as_text(), self.state.now.moves
        return StatisticsRow(str(self.rules), start, category, moves, self.score, winnings)

    def setup(self) -> Setup:
        start = {"deck" if self.cards else "board": self._start_as_text()}
        return {"seed": self.seed, **start, "rules": self.rules._asdict(), "only": self.deal_filter}

    def _start_as_text(self) -> str:
        return format_cards(self.cards) or str(view_of(self.start.now.board, self.rules))

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        if "board" in setup:
            from solitaire.board_text import parse_board

            return cls.from_view(setup["seed"], parse_board(setup["board"], **setup["rules"]))
        rules = checked_rules(**setup["rules"])
        return cls.from_deck(setup["seed"], parse_deck(setup["deck"]), rules, setup.get("only"))
