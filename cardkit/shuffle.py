"""The shuffle that gives every seed its deal."""

from collections.abc import Iterable
from random import Random
from time import strftime, time_ns
from typing import TypeVar

from cardkit.cards import DECK, JOKER, Card
from cardkit.checks import check_whole

T = TypeVar("T")

DAILY_SEEDS = 1000  # Each day has so many seeds, so that a winnable one can be chosen.


def shuffled(items: Iterable[T], seed: int | Random) -> list[T]:
    """The items in an order that the seed fixes for ever. A generator continues its sequence.

    This is Fisher and Yates's shuffle on `Random.random`, the one method whose sequence Python
    promises not to change.
    """
    rng = seed if isinstance(seed, Random) else Random(seed)
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = int(rng.random() * (i + 1))
        result[i], result[j] = result[j], result[i]
    return result


def shuffled_deck(seed: int | Random, jokers: int = 0) -> list[Card]:
    """The deal of a seed. Jokers start at the end of the deck by suit."""
    return shuffled(DECK + (JOKER,) * jokers, seed)


def chosen_seed(seed: int | None, has_cards: bool = False) -> int:
    """The seed that was asked for. Without one it is 0 for given cards, or else from the clock."""
    if seed is None:
        return 0 if has_cards else time_ns() // 1000 % 1_000_000_000
    return check_whole("seed", seed, 0)


def daily_seed() -> int:
    """Today's first seed, which is the local date followed by 000."""
    return int(strftime("%Y%m%d")) * DAILY_SEEDS
