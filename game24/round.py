"""One hand of 24, from its deal until it is won or lost."""

from typing import NamedTuple

from cardkit import Illegal
from cardkit.play.game import Help
from game24.events import Beaten, Call, Clock, RoundEvent, Word
from game24.rules import RESULT, TARGET, Entry, Hand, Rules, Table, after
from game24.solving.difficulty import SECONDS, difficulty
from game24.solving.solver import Numbers, is_solvable

POINTS_A_SECOND = 10
KEPT = 0.75  # Each spent chance or hint leaves this share of a round's points.


class Answer(NamedTuple):
    """A try that has been judged. It is three entries, or a word such as `impossible`."""

    said: tuple[Entry, ...] | Word
    caller: int | None  # In a race, the player at this place gave it.


class Round(NamedTuple):
    """One hand in play. A round never changes, so each event returns the one that follows."""

    hand: Hand
    puzzle: Numbers
    tables: tuple[Table, ...]  # These are the table as dealt and after each entry of this try.
    entries: tuple[Entry, ...] = ()
    result: str | None = None  # It is "won", "lost", "given up" or, against a rival, "too slow".
    answers: tuple[Answer, ...] = ()  # All are wrong, but for the last of a round that is won.
    hints: tuple[Numbers, ...] = ()  # Each hint is known by the values that were on the table.
    caller: int | None = None  # In a race, the player at this place has called.
    has_entered: bool = False  # The caller has made an entry, even if it was taken back.
    began: float = 0.0  # The game's clock showed this at the deal.
    clock: float = 0.0  # It showed this at the latest event.

    @property
    def seconds(self) -> float:
        return self.clock - self.began

    @property
    def misses(self) -> int:
        return len(self.answers) - 1 if self.result == "won" else len(self.answers)

    @property
    def out(self) -> list[int]:
        """The places of the players who have had their try."""
        return [each.caller for each in self.answers if each.caller is not None]

    @property
    def dealt(self) -> Table:
        return self.tables[0]

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def on_the_table(self) -> Numbers:
        return tuple(sorted(self.table.values()))

    @property
    def is_solvable(self) -> bool:
        return is_solvable(self.puzzle)

    @property
    def difficulty(self) -> float:
        """A hand that cannot be solved counts as a middling one."""
        return difficulty(self.puzzle) or SECONDS

    @property
    def points(self) -> int:
        if self.result != "won":
            return 0
        share = KEPT ** (self.misses + len(self.hints))
        return max(round(POINTS_A_SECOND * self.difficulty * share), 1)

    def may_call(self, rules: Rules) -> tuple[int, ...]:
        """The places of the players who may now say that they have it."""
        if self.caller is not None:
            return ()
        return tuple(place for place in range(len(rules.players)) if place not in self.out)

    def after(self, event: RoundEvent, rules: Rules) -> "Round":
        match event:
            case Help():
                return self._replace(hints=(*self.hints, self.on_the_table))
            case Call(place) if place in self.out:
                raise Illegal(f"{rules.players[place]} is out of this hand")
            case Call(place) if place not in self.may_call(rules):
                raise Illegal("no such player can call now")
            case Call(place):
                return self._replace(caller=place, has_entered=False)
            case Word.PASS if not rules.players:
                raise Illegal("pass is for a race between players; solve gives the round up")
            case Entry() | Word.IMPOSSIBLE | Word.PASS if rules.players and self.caller is None:
                raise Illegal("first say who has it")
            case Entry():
                table, entries = after(event, self.table), (*self.entries, event)
                now = self._replace(tables=(*self.tables, table), entries=entries, has_entered=True)
                is_right = table.get(RESULT) == TARGET
                return now.judged(entries, is_right, rules) if RESULT in table else now
            case Word.IMPOSSIBLE | Word.PASS:
                return self.judged(event, event is Word.IMPOSSIBLE and not self.is_solvable, rules)
            case Word.UNDO if self.entries:
                return self.taken_back(kept=len(self.entries) - 1)
            case Word.UNDO if self.caller is not None:
                return self._replace(caller=None)
            case Word.UNDO:
                raise Illegal("there is no entry to undo")
            case Word.RESTART:
                return self.taken_back()
            case Word.SOLVE:
                return self._replace(result="given up")
            case Beaten():
                return self._replace(result="too slow")
            case Clock(seconds):
                return self._replace(clock=seconds)

    def judged(self, said: tuple[Entry, ...] | Word, is_right: bool, rules: Rules) -> "Round":
        now = self._replace(answers=(*self.answers, Answer(said, self.caller)))
        if is_right:
            return now._replace(result="won")
        if now.misses == rules.tries:
            return now._replace(result="lost", caller=None)
        return now._replace(caller=None).taken_back()

    def taken_back(self, kept: int = 0) -> "Round":
        return self._replace(tables=self.tables[: kept + 1], entries=self.entries[:kept])
