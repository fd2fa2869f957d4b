"""One game of rummy: the player's moves, the computer's, and the dealer who makes each new pack."""

from random import Random
from typing import NamedTuple, Self

from cardkit import Card, Illegal, Unreadable, format_cards, parse_card, parse_cards, parse_deck
from cardkit.mistakes import check_choice, check_whole, quoted
from cardkit.notation import check_distinct, find_card
from cardkit.play.game import HELP, PRACTICE, Game, Help, Result, Setup, Standing, Tick
from cardkit.play.words import counted
from cardkit.shuffle import shuffled, shuffled_deck
from rummy import opponents
from rummy.melds import without
from rummy.opponents import Player
from rummy.rules import (
    COMPUTER,
    YOU,
    Pick,
    Rules,
    Table,
    Throw,
    after_pick,
    after_restock,
    after_throw,
    deal,
)
from rummy.scoring import WIN_POINTS, loose_points
from rummy.view import View, view_of

MOST_ROUNDS = 100
PICK_WORDS = dict.fromkeys(["pack", "p", "deck"], Pick.PACK) | dict.fromkeys(
    ["discard", "d", "discard pile"], Pick.DISCARD
)


class Restock(NamedTuple):
    """A new pack, from its top."""

    pack: tuple[Card, ...]

    def __str__(self) -> str:
        return f"restock {format_cards(self.pack)}"


class Deal(NamedTuple):
    """The deck for a later hand of a match."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"deal {format_cards(self.cards)}"


class Turn(NamedTuple):
    """A turn as the other player sees it."""

    taken: Card | None  # None for a pick from the pack.
    thrown: Card


class State(NamedTuple):
    table: Table
    last_turn: Turn | None = None  # The computer's.
    taken: tuple[Card, ...] = ()  # The discards that it took and still holds.
    turns: int = 0  # That the player has had.
    hand_number: int = 1
    scores: tuple[int, int] = (0, 0)  # By seat.


Event = Pick | Throw | Restock | Deal | Help


class Rummy(Game[State, Event]):
    """One hand; or, with `rounds`, a match of so many for a score."""

    program = "rummy"

    def __init__(
        self, seed: int, cards: list[Card], rules: Rules, opponent: str | Player, rounds: int | None
    ) -> None:
        if isinstance(opponent, str):
            check_choice("opponent", opponent, opponents.NAMES)
        elif not (hasattr(opponent, "takes_discard") and hasattr(opponent, "throw")):
            raise Illegal("an opponent is a name, or has takes_discard(view) and throw(view)")
        if rounds is not None:
            check_whole("rounds", rounds, 1, MOST_ROUNDS)
        self.cards, self.rules, self.opponent, self.rounds = cards, rules, opponent, rounds
        super().__init__(seed, self._scored(State(deal(cards, rules))))

    def following(self, tick: Tick) -> Self:
        cards = shuffled_deck(self.seed + 1, self.rules.jokers)
        game = type(self)(self.seed + 1, cards, self.rules, self.opponent, self.rounds)
        game.perform()
        return game

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def view(self) -> View:
        return view_of(self.table, self.rules, YOU)

    @property
    def result(self) -> Result:
        """A match that is tied is not won."""
        if self.table.winner is None or self.state.hand_number < (self.rounds or 1):
            return None
        yours, theirs = self.state.scores
        return "won" if yours > theirs else "lost"

    def legal_moves(self) -> list[Pick] | list[Throw]:
        if self.table.picked:
            return list(map(Throw, dict.fromkeys(self.table.seats[YOU].hand)))
        return [] if self.is_over else list(Pick)

    def next_event(self) -> Event | None:
        table = self.table
        if table.needs_new_pack:
            turns = sum(seat.shown.turns for seat in table.seats)
            return Restock(tuple(shuffled(list(table.discards)[1:], self.seed * 1_000_003 + turns)))
        if table.winner is not None:
            return None if self.is_over else self._next_deal()
        if table.turn == COMPUTER:
            player = self.opponent
            player = opponents.named(player) if isinstance(player, str) else player
            return opponents.choice(player, view_of(table, self.rules))
        return None

    def _next_deal(self) -> Deal:
        """Not from the next seed, which is the next game's."""
        rng = Random(f"{self.seed} {self.state.hand_number}")
        return Deal(tuple(shuffled_deck(rng, self.rules.jokers)))

    def read(self, text: str) -> list[Event]:
        card = text.removeprefix("throw ").removeprefix("discard ")
        if pick := PICK_WORDS.get(text.removeprefix("pick ")):
            return [pick]
        if text in ("undo", "restart"):
            raise Illegal(f"rummy has no {text}, as a pick shows you a card")
        if self.table.picked or find_card(card):
            return [Throw(parse_card(card))]
        raise Unreadable(f"{quoted(text)} is not a place to pick from; type pack or discard")

    @staticmethod
    def parse_event(line: str) -> Event:
        match line.split(maxsplit=1):
            case ["throw", card]:
                return Throw(parse_card(card))
            case ["restock", pack]:
                return Restock(tuple(parse_cards(pack)))
            case ["deal", cards]:
                return Deal(tuple(parse_cards(cards)))
            case ["hint"]:
                return HELP
        return Pick(line)

    def _after(self, event: Event) -> State:
        state, table = self.state, self.table
        match event:
            case Pick():
                return state._replace(table=after_pick(table, event is Pick.DISCARD))
            case Throw(card) if table.turn == YOU:
                table = after_throw(table, card, self.rules)
                return self._scored(
                    state._replace(table=table, last_turn=None, turns=state.turns + 1)
                )
            case Throw(card):
                taken = (*state.taken, table.just_taken) if table.just_taken else state.taken
                return self._scored(
                    state._replace(
                        table=after_throw(table, card, self.rules),
                        last_turn=Turn(table.just_taken, card),
                        taken=without(card, taken) if card in taken else taken,
                    )
                )
            case Restock(pack):
                return state._replace(table=after_restock(table, pack))
            case Deal(cards):
                check_distinct(cards, self.rules.jokers)
                table = deal(cards, self.rules, first=state.hand_number % 2)
                following = state._replace(table=table, hand_number=state.hand_number + 1)
                return self._scored(following._replace(last_turn=None, taken=()))
        return state

    def _scored(self, state: State) -> State:
        """The state with the points of a hand that has just been won, if one has."""
        if (winner := state.table.winner) is None:
            return state
        points = WIN_POINTS + loose_points(state.table.seats[1 - winner].hand, self.rules.ace_high)
        yours, theirs = state.scores
        return state._replace(
            scores=(yours + points, theirs) if winner == YOU else (yours, theirs + points)
        )

    def standing(self) -> Standing:
        ace_high, jokers = self.rules.ace_high, self.rules.jokers
        parts = [self.opponent, ace_high and "ace high", jokers and counted(jokers, "joker")]
        variant = ", ".join(
            str(part) for part in (*parts, self.rounds and counted(self.rounds, "round")) if part
        )
        kind = "" if self.cards == shuffled_deck(self.seed, jokers) else PRACTICE
        return Standing(
            variant,
            format_cards(self.cards),
            kind,
            self.state.turns,
            self.state.scores[YOU] if self.rounds else None,
        )

    def setup(self) -> Setup:
        deck, rules = format_cards(self.cards), self.rules._asdict()
        return {
            "seed": self.seed,
            "deck": deck,
            "rules": rules,
            "opponent": self.opponent,
            "rounds": self.rounds,
        }

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        rules = Rules(**setup["rules"])
        cards = parse_deck(setup["deck"], rules.jokers)
        return cls(setup["seed"], cards, rules, setup["opponent"], setup.get("rounds"))
