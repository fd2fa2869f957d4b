from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit import parse_cards
from rummy.melds import deadwood, points

from rummy_judges import crowded_hands, obviously_a_set


def least_of_every_split(cards, ace_high):
    """The first card is loose, or in a set with any of the others."""
    if not cards:
        return 0
    first, *rest = cards
    counts = [min(first.rank, 10) + least_of_every_split(rest, ace_high)]
    for others in (2, 3, 4):
        for chosen in combinations(range(len(rest)), others):
            if obviously_a_set([first, *(rest[at] for at in chosen)], ace_high):
                left = [card for at, card in enumerate(rest) if at not in chosen]
                counts.append(least_of_every_split(left, ace_high))
    return min(counts)


@settings(max_examples=200)
@given(crowded_hands(), st.booleans())
def test_the_count_agrees_with_trying_every_split(hand, ace_high):
    assert points(deadwood(hand, ace_high)) == least_of_every_split(hand, ace_high)


@pytest.mark.parametrize(
    ("hand", "low", "high"),
    [
        ("AH 4H 7H 10H KH 3D 6D QD 9C JS", 70, 70),
        ("QS KS AS 4C 5C 6C 7C 9D 9H 2S", 41, 20),
        ("2C 3C 4C 5C 6C 7C 8C 9C 10C JC", 0, 0),
        ("2C 3C JK KD KH 5S 7H 9D JS AH", 37, 37),  # The joker saves the kings.
        ("JK JK KD AH 4H 7H 2C 6C 9S 5S", 33, 33),  # Both stand between 4H and 7H.
        ("7H 7D 7C 7S JK 2C 10D QH KS 4H", 36, 36),
    ],
)
def test_known_counts(hand, low, high):
    assert [points(deadwood(parse_cards(hand), ace_high)) for ace_high in (False, True)] == [
        low,
        high,
    ]
