"""What the three games have in common: a state, the events that led to it, and how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Final, Generic, Literal, NamedTuple, Self, TypeVar

from cardkit.checks import check_whole
from cardkit.linked import LinkedStack
from cardkit.mistakes import Illegal, Mistake
from cardkit.play.input_lines import tidy

State = TypeVar("State")
Event = TypeVar("Event")

Result = Literal["won", "lost"] | None
Setup = dict[str, Any]  # This holds the seed, the rules and the cards, in JSON's types.

PRACTICE, WINNABLE = "practice", "winnable"
LEVELS = ("easy", "medium", "hard")


class Help(StrEnum):
    HINT = "hint"


HELP: Final = Help.HINT  # This is the event of taking advice of any sort.


class Transition(NamedTuple, Generic[State, Event]):
    """An event, with the states on either side of it."""

    before: State
    event: Event
    after: State


class StatisticsRow(NamedTuple):
    """What statistics need to know of a game, besides its result."""

    variant: str  # These are the rules, in words.
    deal: str  # These are the first cards, which tell whether the game was played before.
    category: str  # This is PRACTICE, WINNABLE, a level, or "" for a deal that was left to chance.
    moves: int
    score: int | None = None
    winnings: int | None = None  # This is the score, if it runs on from game to game.


class Game(ABC, Generic[State, Event]):
    """A game in progress. It does no input or output.

    A state is never changed: an event leads to a new one. The record holds every event, the
    dealer's and the computer's too, so that rebuilding a game asks neither of them.
    """

    program: ClassVar[str]
    has_best_score: ClassVar[bool] = True  # This is false where every win scores the same.

    def __init__(self, seed: int, start: State) -> None:
        self.seed = check_whole("seed", seed, 0)
        self.start = self.state = start
        self.record: LinkedStack[Event] = LinkedStack()  # The latest event is on top.
        self.seconds = 0.0  # A game has no clock, so whoever has one sets the time played.
        self.is_touched = False  # This is set once the player has done anything.

    @abstractmethod
    def legal_moves(self) -> Sequence[object]:
        """The moves that can be played now. `str(move)` is the line that a player would type."""

    def why_not(self, move: object) -> str | None:
        """The reason that a move, or its text, would be refused. It is None for a legal move."""
        try:
            self.copy().apply(*self._events_of(move))
        except Mistake as mistake:
            return str(mistake)
        return None

    def play(self, move: object) -> None:
        """Play a move, or its text, and whatever follows from it. A `Mistake` changes nothing."""
        self.perform(*self._events_of(move))

    @property
    @abstractmethod
    def view(self) -> tuple[object, ...]:
        """What the player may know."""

    @property
    @abstractmethod
    def result(self) -> Result: ...

    @property
    @abstractmethod
    def score(self) -> object: ...

    def copy(self) -> Self:
        """An independent game, in constant time."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self))
        return copy

    @property
    def is_over(self) -> bool:
        """Whether nothing more can be played."""
        return self.result is not None

    @property
    def events(self) -> list[Event]:
        """The record, from its beginning."""
        return list(self.record)[::-1]

    @property
    def had_help(self) -> bool:
        return any(map(self._is_help, self.record))

    def perform(self, *events: Event) -> list[Transition[State, Event]]:
        """Apply the player's events and all that answer them, or else nothing at all."""
        state, record = self.state, self.record
        try:
            transitions = self.apply(*events)
            while (answer := self.next_event()) is not None:
                transitions += self.apply(answer)
        except BaseException:  # This includes Ctrl-C, and a fault in someone's own bot.
            self.state, self.record = state, record
            raise
        self.is_touched |= bool(events)
        return transitions

    def apply(self, *events: Event) -> list[Transition[State, Event]]:
        """Apply these events through the rules, without the dealer's or the computer's answer."""
        transitions = []
        for event in events:
            self._check_not_over()
            transitions.append(Transition(self.state, event, self._after(event)))
            self.state, self.record = transitions[-1].after, self.record.pushed(event)
        return transitions

    def replay(self) -> list[Transition[State, Event]]:
        """Each event of the game so far, with the states before and after it."""
        again = self.copy()
        again.state, again.record = self.start, LinkedStack()
        return again.apply(*self.events)

    @classmethod
    def restored(cls, setup: Setup, lines: Iterable[str]) -> Self:
        """A game, finished or not, rebuilt by playing its written record through the rules."""
        game = cls.from_setup(setup)
        game.apply(*map(cls.parse_event, lines))
        if game.next_event() is not None:
            raise Illegal("the record does not stop at the player's turn")
        game.is_touched = True
        return game

    def next_event(self) -> Event | None:
        """What the dealer or the computer must do before the player goes on, if anything."""
        return None

    def _events_of(self, move: object) -> Sequence[Event]:
        """A move is read from its text too, so that nothing can be played that cannot be typed."""
        self._check_not_over()
        return self.read(tidy(str(move)))

    def _check_not_over(self) -> None:
        if self.is_over:
            raise Illegal("the game is over")

    def _is_help(self, event: Event) -> bool:
        return event is HELP

    @abstractmethod
    def _after(self, event: Event) -> State:
        """The state that an event leads to. Raises `Illegal` if the rules forbid it."""

    @abstractmethod
    def read(self, text: str) -> Sequence[Event]:
        """The events that a tidied line stands for in the present state."""

    @staticmethod
    @abstractmethod
    def parse_event(line: str) -> Event:
        """Read back an event that `str` wrote into the record."""

    @abstractmethod
    def setup(self) -> Setup:
        """All that `from_setup` needs to make this game again, as it was before its first event."""

    @classmethod
    @abstractmethod
    def from_setup(cls, setup: Setup) -> Self:
        """The game before its first event."""

    @abstractmethod
    def next_deal(self) -> Self:
        """A new game from the next seed, under the same rules."""

    @abstractmethod
    def statistics_row(self) -> StatisticsRow: ...


AnyGame = TypeVar("AnyGame", bound=Game[Any, Any])
