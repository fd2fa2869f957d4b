"""The table, and the pick and throw that make a turn. A table is never changed."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from cardkit import Card, Illegal, LinkedQueue, LinkedStack
from cardkit.checks import check_choice, check_whole
from rummy.melds import HAND_SIZE, is_win, without

MOST_ROUNDS = 100
YOU, COMPUTER = 0, 1  # These number the seats.


class Rules(NamedTuple):
    ace_high: bool = False
    jokers: int = 0
    rounds: int | None = None  # A match has this many hands. None is one hand with no score.

    def checked(self, most_jokers: int, most_rounds: int | None) -> "Rules":
        """The same rules in Python's own types, or a `Mistake` if one is beyond these limits."""
        ace_high = check_choice("ace_high", self.ace_high, (False, True))
        jokers = check_whole("jokers", self.jokers, 0, most_jokers)
        rounds = None if self.rounds is None else check_whole("rounds", self.rounds, 1, most_rounds)
        return Rules(ace_high, jokers, rounds)


class Pick(StrEnum):
    PACK = "pack"
    DISCARD = "discard"


class Throw(NamedTuple):
    card: Card

    def __str__(self) -> str:
        return f"throw {self.card}"


class Shown(NamedTuple):
    """What a player has given away about their hand."""

    held: tuple[Card, ...] = ()  # They are known to hold these cards.
    passed: frozenset[Card] = frozenset()  # They did not take these discards.
    thrown: frozenset[Card] = frozenset()
    turns: int = 0
    takes: int = 0  # They took the discard on this many turns.


class Seat(NamedTuple):
    hand: tuple[Card, ...]
    shown: Shown = Shown()


class Table(NamedTuple):
    seats: tuple[Seat, ...]
    pack: LinkedQueue[Card]
    discards: LinkedStack[Card]
    turn: int = YOU
    picked: Card | None = None  # This is None except between the pick and the throw.
    just_taken: Card | None = None  # This is the picked card too, if it was the discard.
    winner: int | None = None

    @property
    def needs_new_pack(self) -> bool:
        return not self.pack and self.picked is None and self.winner is None


def deal(cards: Sequence[Card], rules: Rules, first: int = YOU) -> Table:
    """Deal ten cards each in turn, and the first discard. The rest are the pack."""
    pack = LinkedQueue(cards)
    dealt = [pack.dequeue() for _ in range(2 * HAND_SIZE)]
    seats = Seat(tuple(dealt[first::2])), Seat(tuple(dealt[1 - first :: 2]))
    winner = next((at for at in (first, 1 - first) if is_win(seats[at].hand, rules.ace_high)), None)
    return Table(seats, pack, LinkedStack([pack.dequeue()]), first, winner=winner)


def after_pick(table: Table, takes_discard: bool) -> Table:
    if table.picked is not None:
        raise Illegal("you have picked already; now throw a card")
    hand, shown = table.seats[table.turn]
    pack, discards = table.pack.copy(), table.discards.copy()
    if takes_discard:
        card = discards.pop()
        shown = shown._replace(held=(*shown.held, card), takes=shown.takes + 1)
    else:
        card = pack.dequeue()
        shown = shown._replace(passed=shown.passed | {discards.peek()})
    seats = _seated(table, Seat((*hand, card), shown))
    return Table(seats, pack, discards, table.turn, card, card if takes_discard else None)


def after_throw(table: Table, card: Card, rules: Rules) -> Table:
    hand, shown = table.seats[table.turn]
    if table.picked is None:
        raise Illegal("pick from the pack or the discard pile before you throw")
    if card not in hand:
        raise Illegal(f"you do not hold {card}")
    hand = without(card, hand)
    held = without(card, shown.held) if card in shown.held else shown.held
    shown = shown._replace(held=held, thrown=shown.thrown | {card}, turns=shown.turns + 1)
    winner = table.turn if is_win(hand, rules.ace_high) else None
    seats = _seated(table, Seat(hand, shown))
    return Table(seats, table.pack, table.discards.pushed(card), 1 - table.turn, winner=winner)


def after_restock(table: Table, pack: Sequence[Card]) -> Table:
    """All the discards but the top one become the pack, in the order given."""
    top, *buried = table.discards
    if not table.needs_new_pack or Counter(pack) != Counter(buried):
        raise Illegal("a new pack is made of the discards, when the old one is empty")
    # With no pack, every card that a player has not seen is in the other hand.
    seats = [Seat(hand, Shown(hand, turns=old.turns, takes=old.takes)) for hand, old in table.seats]
    return Table(tuple(seats), LinkedQueue(pack), LinkedStack([top]), table.turn)


def _seated(table: Table, seat: Seat) -> tuple[Seat, Seat]:
    return (seat, table.seats[COMPUTER]) if table.turn == YOU else (table.seats[YOU], seat)
