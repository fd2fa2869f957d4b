"""One game of 24: its rounds, their chances and the score."""

from typing import NamedTuple, Self

from cardkit import Illegal, format_cards, parse_cards
from cardkit.play.game import Game, Setup, Standing
from cardkit.play.history import History
from cardkit.play.words import counted
from game24.dealer import deal, values
from game24.rules import RESULT, TARGET, Entry, Hand, Table, after, lay_out
from game24.solving.solver import is_solvable

POINTS_A_SECOND = 10
KEPT = 0.75  # The share of a round's points that survives each spent chance or hint.


class Rules(NamedTuple):
    chances: int = 3
    rounds: int | None = None  # None is the specified game: one hand, and no score shown.
    level: str | None = None
    any_hand: bool = False
    own_cards: bool = False  # The first hand was given, so it too may have no solution.

    def __str__(self) -> str:
        parts = [counted(self.rounds or 1, "round"), counted(self.chances, "chance"), self.level]
        extras = ["any hand"] * self.any_hand + ["own cards"] * self.own_cards
        return ", ".join(filter(None, [*parts, *extras]))


class Round:
    """One hand, from its deal until it is won or lost."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.values = values(hand)
        self.dealt = lay_out(card.rank for card in hand)
        self.history = History(self.dealt)
        self.result: str | None = None  # "won", "lost" or "given up".
        self.misses = 0
        self.hints = 0

    @property
    def table(self) -> Table:
        return self.history.now

    @property
    def is_solvable(self) -> bool:
        return is_solvable(self.values)

    @property
    def points(self) -> int:
        """A hand that cannot be solved is worth as much as a middling one."""
        if self.result != "won":
            return 0
        from game24.solving.difficulty import SECONDS, difficulty

        worth = POINTS_A_SECOND * (difficulty(self.values) or SECONDS)
        return max(round(worth * KEPT ** (self.misses + self.hints)), 1)


class Game24(Game):
    program = "game24"

    def __init__(self, seed: int, rules: Rules) -> None:
        super().__init__(seed)
        self.rules = rules
        self.rounds: list[Round] = []
        self._hands = deal(seed, rules.level, rules.any_hand)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def chances_left(self) -> int:
        return self.rules.chances - self.round.misses

    @property
    def may_be_impossible(self) -> bool:
        return self.rules.any_hand or (self.rules.own_cards and len(self.rounds) == 1)

    @property
    def score(self) -> int:
        return sum(played.points for played in self.rounds)

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == (self.rules.rounds or 1) and self.round.result is not None

    def start_round(self, hand: Hand | None = None) -> None:
        """Begin a round with this hand, or with the next one dealt that has not been played."""
        if hand is None:
            played = {earlier.values for earlier in self.rounds}
            hand = next(dealt for dealt in self._hands if values(dealt) not in played)
        self.rounds.append(Round(hand))
        self.record.append(f"deal {format_cards(hand)}")

    def enter(self, entry: Entry) -> Table:
        """Play an entry, and return the table that it made. The third ends the try."""
        table = after(entry, self.round.table)
        self.round.history.play(table)
        self._note_move(str(entry))
        if RESULT in table:
            self._judge(table[RESULT] == TARGET)
        return table

    def claim_impossible(self) -> None:
        if not self.may_be_impossible:
            raise Illegal("without --any, every hand that is dealt can be solved")
        self._note_move("impossible")
        self._judge(not self.round.is_solvable)

    def give_up(self) -> None:
        self._note_move("solve")
        self.round.result = "given up"

    def undo(self) -> None:
        if not self.round.history.past:
            raise Illegal("there is no entry to undo")
        self.round.history.undo()
        self._note_move("undo")
        self.had_help = True

    def restart(self) -> None:
        if self.round.history.past:
            self.round.history.restart()
            self._note_move("restart")

    def note_hint(self) -> None:
        super().note_hint()
        self.round.hints += 1

    def _judge(self, is_right: bool) -> None:
        if is_right:
            self.round.result = "won"
            return
        self.round.misses += 1
        if self.chances_left:
            self.round.history.restart()
        else:
            self.round.result = "lost"

    def standing(self) -> Standing:
        """A game is won if every round is."""
        if not self.is_over:
            return Standing(str(self.rules), None, False, None, self.had_help)
        result = "won" if all(played.result == "won" for played in self.rounds) else "lost"
        return Standing(str(self.rules), result, True, self.score, self.had_help)

    def setup(self) -> Setup:
        return {"seed": self.seed, "rules": self.rules._asdict()}

    @classmethod
    def restore(cls, setup: Setup, record: list[str]) -> Self:
        game = cls(setup["seed"], Rules(**setup["rules"]))
        actions = {
            "impossible": game.claim_impossible,
            "solve": game.give_up,
            "undo": game.undo,
            "restart": game.restart,
            "hint": game.note_hint,
        }
        for event in record:
            if event.startswith("deal "):
                game.start_round(tuple(parse_cards(event.removeprefix("deal "))))
            elif event in actions:
                actions[event]()
            else:
                game.enter(Entry(*event.split()))
        return game
