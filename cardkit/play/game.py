"""What the three games have in common: a state, the events that led to it, and how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Final, Generic, Literal, NamedTuple, Self, TypeVar

from cardkit.checks import check_whole
from cardkit.linked import LinkedStack
from cardkit.mistakes import Illegal, Mistake
from cardkit.play.input_lines import tidy

State = TypeVar("State")
Event = TypeVar("Event")

Result = Literal["won", "lost"] | None
Setup = dict[str, Any]  # The seed, the rules and the cards, in JSON's types.
OnProgress = Callable[
    [], None
]  # Slow work calls this now and then, so that its caller can show life.

PRACTICE, WINNABLE = "practice", "winnable"
LEVELS = ("easy", "medium", "hard")


class Help:
    """The event of taking advice."""

    def __str__(self) -> str:
        return "hint"

    def __reduce__(self) -> str:
        return "HELP"


HELP: Final = Help()


class Transition(NamedTuple, Generic[State, Event]):
    """An event, with the states on either side of it."""

    before: State
    event: Event
    after: State


class StatisticsRow(NamedTuple):
    """What statistics need to know of a game, besides its result."""

    variant: str  # The rules, in words.
    deal: str  # The first cards, by which a game that was played before is known.
    category: str  # "" for a deal left to chance; or PRACTICE, WINNABLE or a level.
    moves: int
    score: int | None = None
    winnings: int | None = None  # The score, if it is one that runs on from game to game.


class Game(ABC, Generic[State, Event]):
    """A game in progress. It does no input or output.

    A state is never changed: an event leads to a new one. The record holds every event, the
    dealer's and the computer's too, so that rebuilding a game asks neither of them.
    """

    program: ClassVar[str]
    has_best_score: ClassVar[bool] = True  # This is false where every win scores the same.

    def __init__(self, seed: int, start: State) -> None:
        check_whole("seed", seed, 0)
        self.seed = seed
        self.start = self.state = start
        self.record: LinkedStack[Event] = LinkedStack()  # The latest event is on top.
        self.seconds = 0.0  # Time played. A game has no clock: whoever has one sets this.
        self.is_touched = False  # Whether the player has done anything.

    @abstractmethod
    def legal_moves(self) -> Sequence[object]:
        """The moves that can be played now. `str(move)` is the line that a player would type."""

    def why_not(self, move: object) -> str | None:
        """The reason that a move, or its text, would be refused; or None."""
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
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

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
            steps = self.apply(*events)
            while (answer := self.next_event()) is not None:
                steps += self.apply(answer)
        except BaseException:  # Ctrl-C too, or a fault in someone's own computer player.
            self.state, self.record = state, record
            raise
        self.is_touched |= bool(events)
        return steps

    def apply(self, *events: Event) -> list[Transition[State, Event]]:
        """Apply just these events, through the rules."""
        steps = []
        for event in events:
            self._check_not_over()
            steps.append(Transition(self.state, event, self._after(event)))
            self.state, self.record = steps[-1].after, self.record.pushed(event)
        return steps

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
        """The events that a tidied line stands for, here and now."""

    @staticmethod
    @abstractmethod
    def parse_event(line: str) -> Event:
        """An event just as `str` writes it."""

    @abstractmethod
    def setup(self) -> Setup:
        """What `from_setup` needs."""

    @classmethod
    @abstractmethod
    def from_setup(cls, setup: Setup) -> Self:
        """The game before its first event."""

    @abstractmethod
    def next_deal(self, on_progress: OnProgress) -> Self:
        """A new game from the next seed, under the same rules."""

    @abstractmethod
    def statistics_row(self) -> StatisticsRow: ...


AnyGame = TypeVar("AnyGame", bound=Game[Any, Any])
