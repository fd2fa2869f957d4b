"""One game of rummy: the player's moves, the computer's, and the dealer who makes each new pack."""

from random import Random
from typing import NamedTuple, Self

from cardkit import Card, Illegal, Unreadable, format_cards, parse_card, parse_cards, parse_deck
from cardkit.notation import find_card
from cardkit.play.game import HELP, PRACTICE, Game, Help, Result, Setup, StatisticsRow
from cardkit.play.text import counted
from cardkit.safe_text import quoted
from cardkit.shuffle import shuffled, shuffled_deck
from rummy import opponents
from rummy.melds import deadwood, points, without
from rummy.opponents import Player
from rummy.rules import YOU, Pick, Rules, Table, Throw, after_pick, after_restock, after_throw, deal
from rummy.view import View, view_of

WIN_POINTS = 10  # The winner of a hand scores this, and the loser's deadwood.
PICK_WORDS = dict.fromkeys(["pack", "p", "deck"], Pick.PACK)
PICK_WORDS |= dict.fromkeys(["discard", "d", "discard pile"], Pick.DISCARD)


class Restock(NamedTuple):
    """The event of making a new pack, whose cards are listed from the top."""

    pack: tuple[Card, ...]

    def __str__(self) -> str:
        return f"restock {format_cards(self.pack)}"


class Deal(NamedTuple):
    """The event of dealing a later hand of a match from these cards."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"deal {format_cards(self.cards)}"


class Turn(NamedTuple):
    """A turn as the other player sees it."""

    taken: Card | None  # This is the discard that was picked, or None for the pack.
    thrown: Card


class Score(NamedTuple):
    you: int = 0
    computer: int = 0


class State(NamedTuple):
    table: Table
    last_turn: Turn | None = None  # The computer played this turn since your last throw.
    taken: tuple[Card, ...] = ()  # The computer took these discards, and still holds them.
    turns: int = 0  # You have had this many turns, in all the hands so far.
    hand_number: int = 1
    scores: Score = Score()
    deadwood: tuple[Card, ...] = ()  # The loser of the latest decided hand had these in no set.


Event = Pick | Throw | Restock | Deal | Help


class Rummy(Game[State, Event]):
    program = "rummy"

    def __init__(self, seed: int, cards: list[Card], rules: Rules, opponent: str | Player) -> None:
        self.cards, self.rules, self.opponent = cards, rules, opponent
        super().__init__(seed, self._scored(State(deal(cards, rules))))

    @classmethod
    def dealt(cls, seed: int, rules: Rules, opponent: str | Player, cards: list[Card]) -> Self:
        """A game at the player's first turn, from these cards, or the seed's if there are none."""
        game = cls(seed, cards or shuffled_deck(seed, rules.jokers), rules, opponent)
        game.perform()  # The first hand of a match may be dealt won.
        return game

    def next_deal(self) -> Self:
        return self.dealt(self.seed + 1, self.rules, self.opponent, cards=[])

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def view(self) -> View:
        return view_of(self.table, self.rules, YOU)

    @property
    def result(self) -> Result:
        """A match that is tied is not won."""
        if self.table.winner is None or self.state.hand_number < (self.rules.rounds or 1):
            return None
        return "won" if self.score.you > self.score.computer else "lost"

    @property
    def score(self) -> Score:
        return self.state.scores

    def legal_moves(self) -> list[Pick] | list[Throw]:
        if self.table.picked:
            return list(map(Throw, dict.fromkeys(self.table.seats[YOU].hand)))
        return [] if self.is_over else list(Pick)

    def next_event(self) -> Event | None:
        table = self.table
        if table.needs_new_pack:
            turns = sum(seat.shown.turns for seat in table.seats)
            return Restock(tuple(shuffled(list(table.discards)[1:], self.seed * 1_000_003 + turns)))
        if table.winner is not None and not self.is_over:
            # This shuffle does not use the next seed, as that one deals the next game.
            rng = Random(f"{self.seed} {self.state.hand_number}")
            return Deal(tuple(shuffled_deck(rng, self.rules.jokers)))
        if table.winner is None and table.turn != YOU:
            return opponents.move_of(self.opponent, view_of(table, self.rules))
        return None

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
            case Throw(card):
                return self._scored(self._after_throw(card))
            case Restock(pack):
                return state._replace(table=after_restock(table, pack))
            case Deal(cards):
                return self._scored(self._after_deal(cards))
        return state  # Taking a hint changes nothing.

    def _after_throw(self, card: Card) -> State:
        before, just_taken = self.state, self.table.just_taken
        state = before._replace(table=after_throw(before.table, card, self.rules))
        if before.table.turn == YOU:
            return state._replace(last_turn=None, turns=state.turns + 1)
        taken = (*state.taken, just_taken) if just_taken else state.taken
        still_held = without(card, taken) if card in taken else taken
        return state._replace(last_turn=Turn(just_taken, card), taken=still_held)

    def _after_deal(self, cards: tuple[Card, ...]) -> State:
        if self.table.winner is None or sorted(cards) != sorted(self.cards):
            raise Illegal("a new hand is dealt from the whole deck, when the last is decided")
        played = self.state.hand_number
        table = deal(cards, self.rules, first=played % 2)
        return self.state._replace(table=table, last_turn=None, taken=(), hand_number=played + 1)

    def _scored(self, state: State) -> State:
        """The state with the points of a hand that has just been won, if one has."""
        if (winner := state.table.winner) is None:
            return state
        cards = tuple(deadwood(state.table.seats[1 - winner].hand, self.rules.ace_high))
        scores = list(state.scores)
        scores[winner] += WIN_POINTS + points(cards)
        return state._replace(scores=Score(*scores), deadwood=cards)

    def statistics_row(self) -> StatisticsRow:
        ace = ["ace high"] if self.rules.ace_high else []
        counts = {"joker": self.rules.jokers, "round": self.rules.rounds}
        numbers = [counted(number, noun) for noun, number in counts.items() if number]
        variant = ", ".join([str(self.opponent), *ace, *numbers])
        category = "" if self.cards == shuffled_deck(self.seed, self.rules.jokers) else PRACTICE
        score = self.score.you if self.rules.rounds else None
        return StatisticsRow(variant, format_cards(self.cards), category, self.state.turns, score)

    def setup(self) -> Setup:
        deck, rules = format_cards(self.cards), self.rules._asdict()
        return {"seed": self.seed, "deck": deck, "rules": rules, "opponent": self.opponent}

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        """A stored game need only be playable. The limits on new games may have changed."""
        jokers = setup["deck"].count("JK")
        rules = Rules(**setup["rules"]).checked(most_jokers=jokers, most_rounds=None)
        opponents.built_in(setup["opponent"])
        return cls(setup["seed"], parse_deck(setup["deck"], rules.jokers), rules, setup["opponent"])
