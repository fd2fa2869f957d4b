"""One game of rummy: the table, its history, and the dealer who makes each new pack."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cardkit import Card, format_cards, parse_card, parse_cards, parse_deck, shuffled
from cardkit.play.game import Game, Setup, Standing
from cardkit.play.history import History
from cardkit.play.words import counted
from rummy.grouping import grouped
from rummy.rules import COMPUTER, YOU, Rules, Table, after_pick, after_restock, after_throw, deal
from rummy.view import PLAYERS, View, player, view_of


class Turn(NamedTuple):
    """A turn as the other player sees it."""

    taken: Card | None  # None for a pick from the pack.
    thrown: Card


class Rummy(Game):
    program = "rummy"

    def __init__(self, seed: int, cards: Sequence[Card], rules: Rules, opponent: str) -> None:
        super().__init__(seed)
        self.cards = cards
        self.rules = rules
        self.opponent = opponent
        self.history = History(deal(cards, rules))
        self.last_turn: Turn | None = None

    @property
    def table(self) -> Table:
        return self.history.now

    @property
    def view(self) -> View:
        return view_of(self.table, self.rules)

    @property
    def is_over(self) -> bool:
        return self.table.winner is not None

    def groups(self, seat: int) -> list[list[Card]]:
        return grouped(self.table.seats[seat].hand, self.rules.ace_high)

    def pick(self, takes_discard: bool) -> None:
        self._play(after_pick(self.table, takes_discard), "discard" if takes_discard else "pack")

    def throw(self, card: Card) -> None:
        taken = self.table.just_taken
        self._play(after_throw(self.table, card, self.rules), f"throw {card}")
        self.last_turn = Turn(taken, card)

    def play_turn(self, name: str) -> None:
        """Let a computer player take the turn."""
        self.pick(player(name).takes_discard(self.view))
        self.throw(player(name).throw(self.view))

    def restock(self, pack: Sequence[Card] | None = None) -> None:
        """Make a new pack: the one given, or the discards in an order fixed by seed and turn."""
        if pack is None:
            turns = sum(seat.shown.turns for seat in self.table.seats)
            pack = shuffled(list(self.table.discards)[1:], self.seed * 1_000_003 + turns)
        self._play(after_restock(self.table, pack), f"restock {format_cards(pack)}")

    def _play(self, table: Table, event: str) -> None:
        self.history.play(table)
        self._note_move(event)

    def standing(self) -> Standing:
        ace_high, jokers = self.rules
        parts = [self.opponent, ace_high and "ace high", jokers and counted(jokers, "joker")]
        variant = ", ".join(str(part) for part in parts if part)
        result = {YOU: "won", COMPUTER: "lost", None: None}[self.table.winner]
        return Standing(variant, result, self.is_over, None, self.had_help)

    def setup(self) -> Setup:
        deck, rules = format_cards(self.cards), self.rules._asdict()
        return {"seed": self.seed, "deck": deck, "rules": rules, "opponent": self.opponent}

    @classmethod
    def restore(cls, setup: Setup, record: list[str]) -> Self:
        rules = Rules(**setup["rules"])
        game = cls(setup["seed"], parse_deck(setup["deck"], rules.jokers), rules, setup["opponent"])
        for event in record:
            match event.split(maxsplit=1):
                case ["pack" | "discard" as source]:
                    game.pick(source == "discard")
                case ["throw", card]:
                    game.throw(parse_card(card))
                case ["restock", pack]:
                    game.restock(parse_cards(pack))
                case ["hint"]:
                    game.note_hint()
                case _:
                    raise ValueError(event)
        is_yours = game.table.turn == YOU and not game.table.needs_new_pack
        if game.opponent not in PLAYERS or not (is_yours or game.is_over):
            raise ValueError("the record does not stop at the player's turn")
        return game
