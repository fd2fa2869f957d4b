"""Hands, dealt or given. A hand's puzzle is its values in rising order, whatever its suits."""

from collections.abc import Container, Iterable, Iterator
from itertools import combinations_with_replacement
from random import Random
from typing import Any, NamedTuple

from cardkit import DECK, Card, Illegal, Unreadable, bubble_sort, shuffled
from cardkit.cards import ACE, KING, SUITS
from cardkit.notation import check_distinct, find_card, find_rank, split_cards
from cardkit.play.text import counted
from cardkit.safe_text import quoted
from game24.rules import MOST_ROUNDS, MOST_ROUNDS_AT_A_LEVEL, Hand, Rules
from game24.solving.difficulty import LEVEL_SECONDS, difficulty
from game24.solving.solver import Numbers, is_solvable


class Dealer(NamedTuple):
    """A place in a seed's shuffled decks. It never changes, so copies of a game can share it."""

    random_state: tuple[Any, ...]  # The next shuffle starts from this `Random.getstate()`.
    deck: tuple[Card, ...] = ()  # These cards are left from the last shuffle.


def deal(dealer: Dealer, rules: Rules, played: Container[Numbers]) -> tuple[Hand, Dealer]:
    """The first four cards that the rules allow and that are a new puzzle, and the dealer then.

    The hand stays on top of that dealer's deck, so it is passed over only once it is `played`.
    """
    rng, deck = Random(0), dealer.deck
    rng.setstate(dealer.random_state)
    cards = [card for card in DECK if card.rank <= rules.highest]
    while True:
        deck = deck or tuple(shuffled(cards, rng))
        puzzle = puzzle_of(deck[:4])
        if puzzle not in played and may_deal(puzzle, rules):
            return deck[:4], Dealer(rng.getstate(), deck)
        deck = deck[4:]


def parse_hand(text: str) -> Hand:
    """Four cards, ranks or values. Those without a suit are given one."""
    words = split_cards(text)
    if len(words) != 4:
        raise Unreadable(f"a hand has four cards, not {len(words)}")
    named = [find_card(word) for word in words]
    check_distinct([card for card in named if card])
    hand: list[Card] = []
    for place, (word, card) in enumerate(zip(words, named, strict=True)):
        if card is None:
            rank = find_rank(word) or {"1": 1, "11": 11, "12": 12, "13": 13}.get(word)
            if rank is None:
                raise Unreadable(f"{quoted(word)} is not a card or a value from 1 to 13")
            choices = (Card(rank, suit) for suit in SUITS[place:] + SUITS[:place])
            card = next(choice for choice in choices if choice not in hand + named)
        hand.append(card)
    return tuple(hand)


def puzzle_of(hand: Iterable[Card]) -> Numbers:
    return tuple(bubble_sort(card.rank for card in hand))


def may_deal(puzzle: Numbers, rules: Rules) -> bool:
    if rules.level and (seconds := difficulty(puzzle)):
        low, high = LEVEL_SECONDS[rules.level]
        return low <= seconds < high
    return rules.any_hand or is_solvable(puzzle)


def every_puzzle(rules: Rules) -> Iterator[tuple[int, ...]]:
    """Each puzzle of the ranks in play, whether or not the other rules allow it."""
    return combinations_with_replacement(range(ACE, rules.highest + 1), 4)


def first_allowed(count: int, puzzles: Iterable[Numbers], rules: Rules) -> list[Numbers]:
    """So many of these puzzles that the rules allow. Raises `Illegal` if there are too few."""
    allowed = (puzzle for puzzle in puzzles if may_deal(puzzle, rules))
    chosen = [puzzle for _, puzzle in zip(range(count), allowed, strict=False)]
    if len(chosen) < count:
        raise Illegal(f"these options allow only {counted(len(chosen), 'different hand')}")
    return chosen


def check_supply(rules: Rules) -> None:
    """Refuse more rounds than there are puzzles. A whole deck has enough for the usual limits."""
    known_supply = MOST_ROUNDS_AT_A_LEVEL if rules.level else MOST_ROUNDS
    if rules.highest < KING or rules.length > known_supply:
        first_allowed(rules.length, every_puzzle(rules), rules)
