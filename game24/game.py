"""One game of 24: its rounds, their chances and the score."""

from enum import StrEnum
from math import ceil
from random import Random
from typing import NamedTuple, Self

from cardkit import Illegal, LinkedStack, format_cards, parse_cards
from cardkit.play.game import HELP, PRACTICE, Game, Help, Result, Setup, Standing, Step, Tick
from game24.dealer import Dealer, check_supply
from game24.names import find_player
from game24.notation import read_line
from game24.round import Round, new_round
from game24.rules import RIVALS, Entry, Hand, Rules, legal_entries
from game24.view import View

RIVAL_SPREAD = 0.3  # Its time is this share more or less than its pace would give.


class Word(StrEnum):
    """What a player can do besides making an entry."""

    UNDO = "undo"
    RESTART = "restart"
    IMPOSSIBLE = "impossible"
    SOLVE = "solve"


class Call(NamedTuple):
    """A player in a race says that they have it."""

    place: int

    def __str__(self) -> str:
        return str(self.place + 1)


class Beaten(NamedTuple):
    """The rival has it first."""

    seconds: float

    def __str__(self) -> str:
        return f"rival {self.seconds}"


class Deal(NamedTuple):
    hand: Hand

    def __str__(self) -> str:
        return f"deal {format_cards(self.hand)}"


class Clock(NamedTuple):
    """The time played, as it was read before the events that follow."""

    seconds: float

    def __str__(self) -> str:
        return f"time {self.seconds}"


Rounds = LinkedStack[Round]  # The round in hand is on top.
Event = Entry | Word | Call | Beaten | Deal | Clock | Help


class Game24(Game[Rounds, Event]):
    program = "game24"

    def __init__(self, seed: int, rules: Rules) -> None:
        super().__init__(seed, LinkedStack())
        self.rules = rules
        self._dealer = Dealer(seed, rules)

    @classmethod
    def dealt(cls, seed: int, rules: Rules, hand: Hand | None = None) -> Self:
        """A game at its first round, which has this hand if one is given."""
        check_supply(rules)
        game = cls(seed, rules._replace(own_cards=hand is not None))
        if hand:
            game.apply(Deal(hand))
        game.perform()
        return game

    def following(self, tick: Tick) -> Self:
        return self.dealt(self.seed + 1, self.rules)

    @property
    def round(self) -> Round:
        return self.state.peek()

    @property
    def rounds(self) -> list[Round]:
        return list(reversed(self.state))

    @property
    def chances_left(self) -> int:
        return self.rules.tries - self.round.misses

    @property
    def may_be_impossible(self) -> bool:
        return self.rules.any_hand or (self.rules.own_cards and len(self.state) == 1)

    @property
    def score(self) -> int:
        return sum(played.points for played in self.state)

    @property
    def scores(self) -> dict[str, int]:
        """The rounds that each side has won in a race. The rival takes those that you do not."""
        won = [played.caller for played in self.state if played.result == "won"]
        if self.rules.players:
            return {name: won.count(place) for place, name in enumerate(self.rules.players)}
        decided = sum(played.result is not None for played in self.state)
        return {"you": len(won), "computer": decided - len(won)}

    @property
    def awaits_call(self) -> bool:
        return bool(self.rules.players) and self.round.caller is None

    @property
    def view(self) -> View:
        cards, table = self.round.hand, tuple(self.round.table.items())
        progress = self.chances_left, len(self.state)
        return View(cards, table, *progress, self.may_be_impossible, self.is_over)

    @property
    def result(self) -> Result:
        """A game is won if every round is; or, against a rival, if most are."""
        if len(self.state) < self.rules.length or self.round.result is None:
            return None
        wins = sum(played.result == "won" for played in self.state)
        needed = self.rules.length // 2 + 1 if self.rules.rival else self.rules.length
        return "won" if wins >= needed else "lost"

    def legal_moves(self) -> list[Event]:
        if self.is_over:
            return []
        if self.awaits_call:
            return [Call(at) for at in range(len(self.rules.players)) if at not in self.round.out]
        return [*legal_entries(self.round.table), *[Word.IMPOSSIBLE] * self.may_be_impossible]

    def perform(self, *events: Event) -> list[Step[Rounds, Event]]:
        seconds = ceil(100 * self.seconds) / 100
        has_moved_on = events and seconds > self.round.clock
        return super().perform(*([Clock(seconds), *events] if has_moved_on else events))

    def let_rival_answer(self) -> list[Step[Rounds, Event]]:
        """End the round if the rival has had long enough. Its time is fixed by the seed."""
        if self.rules.rival is None or self.is_over:
            return []
        luck = Random(f"{self.seed} {len(self.state)}").random()
        spread = 1 + RIVAL_SPREAD * (2 * luck - 1)
        needs = round(RIVALS[self.rules.rival] * self.round.difficulty * spread, 1)
        return self.perform(Beaten(needs)) if self.seconds - self.round.began >= needs else []

    def next_event(self) -> Event | None:
        if self.is_over or (self.state and self.round.result is None):
            return None
        return Deal(self._dealer.first_not_among({played.values for played in self.state}))

    def read(self, text: str) -> list[Event]:
        if text in list(Word):
            return [] if text == Word.RESTART and not self.round.entries else [Word(text)]
        if self.awaits_call:
            return [Call(find_player(text, self.rules.players))]
        entries, restarts = read_line(text, self.round.table, self.round.dealt)
        return [*[Word.RESTART] * restarts, *entries]

    @staticmethod
    def parse_event(line: str) -> Event:
        match line.split():
            case ["deal", *cards]:
                return Deal(tuple(parse_cards(" ".join(cards))))
            case [left, operator, right]:
                return Entry(left, operator, right)
            case ["time", seconds]:
                return Clock(float(seconds))
            case ["rival", seconds]:
                return Beaten(float(seconds))
            case [number] if number.isdecimal():
                return Call(int(number) - 1)
            case ["hint"]:
                return HELP
        return Word(line)

    def _after(self, event: Event) -> Rounds:
        if isinstance(event, Deal):
            return self.state.pushed(new_round(event.hand, self.round.clock if self.state else 0))
        rounds = self.state.copy()
        rounds.push(self._round_after(event, rounds.pop()))
        return rounds

    def _round_after(self, event: Event, now: Round) -> Round:
        match event:
            case Call(place):
                self._check_call(place)
                return now._replace(caller=place)
            case Entry() | Word.IMPOSSIBLE if self.awaits_call:
                raise Illegal("first say who has it")
            case Entry():
                return now.entered(event, self.rules.tries)
            case Word.IMPOSSIBLE if not self.may_be_impossible:
                raise Illegal("without --any, every hand that is dealt can be solved")
            case Word.IMPOSSIBLE:
                return now.judged(not now.is_solvable, self.rules.tries)
            case Clock(seconds):
                return now._replace(clock=seconds)
            case Word.SOLVE:
                return now._replace(result="given up")
            case Beaten():
                return now._replace(result="too slow")
            case Word.UNDO if not now.entries and now.caller is not None:
                return now._replace(caller=None)
            case Word.UNDO if not now.entries:
                raise Illegal("there is no entry to undo")
            case Word.UNDO:
                return now.taken_back(1)
            case Word.RESTART:
                return now.taken_back(len(now.entries))
        return now._replace(hints=(*now.hints, now.on_the_table))

    def _check_call(self, place: int) -> None:
        if not self.awaits_call or place not in range(len(self.rules.players)):
            raise Illegal("no such player can call now")
        if place in self.round.out:
            raise Illegal(f"{self.rules.players[place]} is out of this hand")

    def _is_help(self, event: Event) -> bool:
        return event is HELP or event is Word.UNDO

    def standing(self) -> Standing:
        first, kind = format_cards(self.rounds[0].hand), PRACTICE if self.rules.own_cards else ""
        entries = sum(isinstance(event, Entry) for event in self.record)
        return Standing(str(self.rules), first, kind, entries, self.score if self.is_over else None)

    def setup(self) -> Setup:
        return {"seed": self.seed, "rules": self.rules._asdict()}

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        return cls(
            setup["seed"],
            Rules(**setup["rules"] | {"players": tuple(setup["rules"].get("players", ()))}),
        )
