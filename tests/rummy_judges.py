"""Rummy's sets as the rules state them, to judge the fast code by."""

from itertools import combinations

from hypothesis import strategies as st

from cardkit import DECK, JOKER
from rummy.melds import HAND_SIZE


def obviously_a_set(cards, ace_high):
    naturals = [card for card in cards if card != JOKER]
    low = [card.rank for card in naturals]
    if len(set(low)) == 1 and len(cards) <= 4:
        return True
    readings = [low, [14 if rank == 1 else rank for rank in low]][: 1 + ace_high]
    fits = any(max(ranks) - min(ranks) < len(cards) for ranks in readings)
    return fits and len({card.suit for card in naturals}) == 1


def splits_into(sizes, cards, ace_high):
    if not sizes:
        return True
    return any(
        obviously_a_set([cards[at] for at in chosen], ace_high)
        and splits_into(sizes[1:], [c for at, c in enumerate(cards) if at not in chosen], ace_high)
        for chosen in combinations(range(len(cards)), sizes[0])
    )


def obviously_wins(cards, ace_high):
    return any(splits_into(sizes, cards, ace_high) for sizes in ((4, 3, 3), (5, 5)))


@st.composite
def crowded_hands(draw):
    """Ten cards from a few ranks and suits, where wins and near misses are common."""
    first, (suits, ranks) = (
        draw(st.integers(0, 12)),
        draw(st.sampled_from([(4, 4), (3, 5), (2, 7)])),
    )
    pool = [DECK[13 * suit + (first + rank) % 13] for suit in range(suits) for rank in range(ranks)]
    jokers = draw(st.integers(0, 2))
    return draw(st.permutations(pool))[: HAND_SIZE - jokers] + [JOKER] * jokers
