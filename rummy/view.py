"""What a player may know. Computer players get this, and never the table."""

from typing import NamedTuple

from cardkit import JOKER, Card
from rummy.melds import HAND_SIZE, bits_of, cards_of
from rummy.rules import Rules, Shown, Table


class View(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    discards: tuple[Card, ...]  # The top one comes first.
    pack_size: int
    other: Shown
    just_taken: Card | None  # This is the card picked this turn, if it was the discard.
    is_decided: bool = False

    @property
    def has_picked(self) -> bool:
        return len(self.hand) > HAND_SIZE

    @property
    def eleven(self) -> tuple[Card, ...]:
        """The hand after the pick, or before it the hand with the discard that is on offer."""
        return self.hand if self.has_picked else (*self.hand, self.discards[0])

    @property
    def buried(self) -> tuple[Card, ...]:
        """The discards that are out of play: all but one that is on offer now."""
        return self.discards if self.has_picked else self.discards[1:]

    def unseen(self) -> list[Card]:
        """The cards that may be in the pack or in the other hand."""
        seen = self.hand + self.discards + self.other.held
        return cards_of(~bits_of(set(seen))) + [JOKER] * (self.rules.jokers - seen.count(JOKER))


def view_of(table: Table, rules: Rules, seat: int | None = None) -> View:
    """The view from a seat, or else from that of the player whose turn it is."""
    seat = table.turn if seat is None else seat
    hand, other = table.seats[seat].hand, table.seats[1 - seat].shown
    # These are sorted, as after a restock their order would tell the order of the other's picks.
    other = other._replace(held=tuple(sorted(other.held)))
    piles = tuple(table.discards), len(table.pack)
    return View(rules, hand, *piles, other, table.just_taken, table.winner is not None)
