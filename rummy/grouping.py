"""A hand arranged in groups for display, in the way that shows its nearest win."""

from collections.abc import Sequence
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from cardkit import JOKER, Card, merge_sort
from rummy.melds import BITS, Target, bits_of, cards_of, distance, is_kind, is_set, melds, targets


class Status(Enum):
    MADE, NEAR, LOOSE = "Made set", "Near set", "Loose cards"


class Group(NamedTuple):
    status: Status
    cards: list[Card]


@lru_cache(maxsize=8)  # A window draws the same hand again and again.
def arranged(cards: tuple[Card, ...], ace_high: bool) -> list[Group]:
    """The sets and near-sets of the nearest win, then other near-sets, then the loose cards.

    >>> from cardkit import format_cards, parse_cards
    >>> hand = tuple(parse_cards("8H 2C KD 6S 8D 4C 7S JK 8C 8S"))
    >>> [format_cards(group.cards) for group in arranged(hand, ace_high=False)]
    ['8H 8D 8C 8S', '6S 7S JK', '2C 4C', 'KD']
    """
    left, jokers = bits_of(cards), cards.count(JOKER)
    nearest = targets(cards, ace_high, distance(cards, ace_high))
    target = max(nearest, key=lambda target: _solidity(target, left, ace_high))
    groups = []
    for meld in merge_sort(target, key=lambda meld: (meld & ~left).bit_count()):
        group = _filled(melds(meld.bit_count(), ace_high)[meld], left, jokers)
        if len(group) > 1:
            groups.append(group)
            left, jokers = left & ~meld, jokers - group.count(JOKER)
    groups = merge_sort(groups, key=lambda group: (-len(group), is_kind(group), group[0].rank))
    for size in (3, 2):
        for meld, in_order in melds(3, ace_high).items():
            if (meld & left).bit_count() == size:
                groups.append(_filled(in_order, left, 0))
                left &= ~meld
    loose = merge_sort(cards_of(left), key=lambda card: card.rank) + [JOKER] * jokers
    sets = [Group(Status.MADE if is_set(each, ace_high) else Status.NEAR, each) for each in groups]
    return [*sets, Group(Status.LOOSE, loose)] if loose else sets


def _solidity(target: Target, held: int, ace_high: bool) -> tuple[int, ...]:
    """Rank equally near targets as a player would: by whole sets, three groups, few gaps."""
    merits = (_merits(meld, meld & held, ace_high) for meld in target)
    in_sets, gaps, crowding = map(sum, zip(*merits, strict=True))
    return in_sets, len(target), -gaps, crowding


@cache
def _merits(meld: int, part: int, ace_high: bool) -> tuple[int, int, int]:
    """Score the held part of a meld: its cards if it is a set already, its gaps and its size."""
    cards, size = melds(meld.bit_count(), ace_high)[meld], part.bit_count()
    is_whole = size >= 3 and part in melds(size, ace_high)
    layout = "".join("x" if BITS[card] & part else " " for card in cards)
    gaps = 0 if is_kind(cards) else layout.strip().count(" ")
    return (size if is_whole else 0), gaps, size**2


def _filled(meld: Sequence[Card], held: int, jokers: int) -> list[Card]:
    """The held cards of a meld, with jokers in its gaps, inner gaps first."""
    places = [at for at, card in enumerate(meld) if BITS[card] & held]
    gaps = [at for at in range(len(meld)) if at not in places]
    if not places or is_kind(meld):
        return [meld[at] for at in places] + [JOKER] * min(jokers, len(gaps))
    filled = merge_sort(gaps, key=lambda at: not places[0] < at < places[-1])[:jokers]
    return [meld[at] if at in places else JOKER for at in merge_sort(places + filled)]
