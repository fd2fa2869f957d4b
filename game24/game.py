"""One game of 24: its rounds, their chances and the score."""

from fractions import Fraction
from math import ceil, inf
from random import Random
from typing import NamedTuple, Self

from cardkit import Illegal, LinkedStack, Unreadable, format_cards
from cardkit.play.game import PRACTICE, Game, Result, Setup, StatisticsRow, Transition
from cardkit.safe_text import quoted
from game24.dealer import Dealer, check_supply, deal, puzzle_of
from game24.events import Beaten, Call, Clock, Deal, Event, Word, parse_event
from game24.names import find_call
from game24.round import Round
from game24.rules import RIVALS, Entry, Hand, Rules, lay_out, legal_entries

RIVAL_SPREAD = 0.3  # The rival's time varies by up to this share either way.

Rounds = LinkedStack[Round]  # The round in hand is on top.


class View(NamedTuple):
    """What a player may know: the round in hand, and nothing of those to come."""

    cards: Hand
    table: tuple[tuple[str, Fraction], ...]  # It pairs each unused letter with its value.
    chances_left: int
    round_number: int
    may_be_impossible: bool
    may_call: tuple[int, ...]  # The players at these places may call now, in a race.
    is_decided: bool


class Game24(Game[Rounds, Event]):
    program = "game24"
    parse_event = staticmethod(parse_event)

    def __init__(self, seed: int, rules: Rules) -> None:
        super().__init__(seed, LinkedStack())
        self.rules = rules.checked()
        check_supply(self.rules)
        self._dealer = Dealer(Random(self.seed).getstate())

    @classmethod
    def dealt(cls, seed: int, rules: Rules, hand: Hand | None = None) -> Self:
        """A game at its first round, which has this hand if one is given."""
        game = cls(seed, rules._replace(own_cards=hand is not None))
        game.apply(Deal(hand or game._next_hand()))
        return game

    def next_deal(self) -> Self:
        return self.dealt(self.seed + 1, self.rules)

    @property
    def round(self) -> Round:
        return self.state.peek()

    @property
    def rounds(self) -> list[Round]:
        return list(reversed(self.state))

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
        return bool(self.round.may_call(self.rules))

    @property
    def view(self) -> View:
        now, number = self.round, len(self.state)
        table, chances = tuple(now.table.items()), self.rules.tries - now.misses
        callers = now.may_call(self.rules)
        return View(now.hand, table, chances, number, self.may_be_impossible, callers, self.is_over)

    @property
    def result(self) -> Result:
        """A win takes every round, or most against a rival. Players lose only if none scores."""
        if len(self.state) < self.rules.length or self.round.result is None:
            return None
        wins = sum(played.result == "won" for played in self.state)
        if self.rules.players:
            return "won" if wins else "lost"
        needed = self.rules.length // 2 + 1 if self.rules.rival else self.rules.length
        return "won" if wins >= needed else "lost"

    def legal_moves(self) -> list[Event]:
        if self.is_over:
            return []
        if self.awaits_call:
            return list(map(Call, self.round.may_call(self.rules)))
        claims = [Word.IMPOSSIBLE] if self.may_be_impossible else []
        zeros = tuple(letter for letter, value in self.round.table.items() if not value)
        return [*legal_entries(tuple(self.round.table), zeros), *claims]

    @property
    def deadline(self) -> float:
        """The time on the game's clock at which the rival takes this round. The seed fixes it."""
        if self.rules.rival is None or self.is_over:
            return inf
        spread = 1 + RIVAL_SPREAD * (2 * Random(f"{self.seed} {len(self.state)}").random() - 1)
        usual_seconds = RIVALS[self.rules.rival] * self.round.difficulty
        return self.round.began + round(usual_seconds * spread, 1)

    def perform(self, *events: Event) -> list[Transition[Rounds, Event]]:
        """Record the time before whatever happens. Given no events, this lets the rival answer."""
        seconds = ceil(100 * self.seconds) / 100
        if seconds > self.round.clock and (events or self.seconds >= self.deadline):
            events = (Clock(seconds), *events)
        return super().perform(*events)

    def next_event(self) -> Event | None:
        if self.is_over:
            return None
        if not self.state or self.round.result:
            return Deal(self._next_hand())
        if self.seconds >= self.deadline:
            return Beaten(round(self.deadline - self.round.began, 1))
        return None

    def _next_hand(self) -> Hand:
        puzzles = {played.puzzle for played in self.state}
        hand, self._dealer = deal(self._dealer, self.rules, puzzles)
        return hand

    def read(self, text: str) -> list[Event]:
        from game24.notation import read_line

        if self.seconds >= self.deadline:
            raise Illegal("too slow: the computer has this round")
        now, names = self.round, self.rules.players
        if self.awaits_call and (found := find_call(text, names)):
            call, answer = found
            called = self.copy()
            called.apply(call)
            return [call, *called.read(answer)] if answer else [call]
        if text in list(Word):
            # Stored races may have such an undo, so this rule is only for what is typed.
            if text == "undo" and now.caller is not None and now.has_entered and not now.entries:
                raise Illegal("a call stands after its first entry; answer, or pass")
            return [] if text == Word.RESTART and not now.entries else [Word(text)]
        if self.awaits_call:
            raise Unreadable(f"{quoted(text)} is not a player; give a name, or 1 to {len(names)}")
        try:
            return [*read_line(text, now.table, now.dealt)]
        except Unreadable:
            is_arithmetic = text[:1].isdecimal() and " " in text
            if now.caller is None or is_arithmetic or not (found := find_call(text, names)):
                raise
            if found[0].place == now.caller and found[1]:
                return self.read(found[1])
            raise Illegal(f"{names[now.caller]} has called already") from None

    def _after(self, event: Event) -> Rounds:
        if isinstance(event, Deal):
            hand, clock = event.hand, self.round.clock if self.state else 0
            tables = (lay_out(card.rank for card in hand),)
            return self.state.pushed(Round(hand, puzzle_of(hand), tables, began=clock, clock=clock))
        if event is Word.IMPOSSIBLE and not self.may_be_impossible:
            raise Illegal("without --any, every hand that is dealt can be solved")
        rounds = self.state.copy()
        rounds.push(rounds.pop().after(event, self.rules))
        return rounds

    def _is_help(self, event: Event) -> bool:
        return super()._is_help(event) or event in (Word.UNDO, Word.SOLVE)

    def statistics_row(self) -> StatisticsRow:
        first = format_cards(self.rounds[0].hand)
        category = PRACTICE if self.rules.own_cards else ""
        entries = sum(isinstance(event, Entry) for event in self.record)
        score = self.score if self.is_over and not self.rules.is_race else None
        return StatisticsRow(str(self.rules), first, category, entries, score)

    def setup(self) -> Setup:
        return {"seed": self.seed, "rules": self.rules._asdict()}

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        return cls(setup["seed"], Rules(**setup["rules"]))
