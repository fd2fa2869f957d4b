"""The sets of rummy, and how near a hand is to a win. Everything else asks this module.

A *meld* is a sequence or a kind, held as one bit for each of its cards. A *target* is the melds of
a winning hand: a four and two threes, or two fives. Jokers have no bit. They are counted, and
stand in for whatever a target lacks, even for a card that another of its melds is using. A hand's
*distance* is the fewest exchanges to a target, and its *outs* are the cards that lessen that.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import or_

from cardkit import DECK, JOKER, Card
from cardkit.cards import ACE, RANKS, SUITS

HAND_SIZE = 10
MOST_JOKERS = 2
SET_SIZES = (3, 4, 5)
FACE_POINTS = 10  # As deadwood, a jack, queen or king counts as a ten.

Target = tuple[int, ...]
BITS = {card: 1 << place for place, card in enumerate(DECK)}


def bits_of(cards: Iterable[Card]) -> int:
    """A mask with one bit for each of these distinct cards. Jokers are left out."""
    return sum(BITS.get(card, 0) for card in cards)


def cards_of(bits: int) -> list[Card]:
    return [card for card, bit in BITS.items() if bit & bits]


@cache
def melds(size: int, ace_high: bool) -> dict[int, tuple[Card, ...]]:
    """Every meld of a size, with its cards in the order that they are shown."""
    ranks = (*RANKS, ACE) if ace_high else tuple(RANKS)
    suits = [[Card(rank, suit) for rank in ranks] for suit in SUITS]
    sequences = [tuple(suit[i : i + size]) for suit in suits for i in range(len(ranks) - size + 1)]
    kinds = [kind for rank in RANKS for kind in combinations(DECK[rank - 1 :: 13], size)]
    return {bits_of(meld): meld for meld in sequences + kinds}


@cache
def neighbours(card: Card, ace_high: bool) -> frozenset[Card]:
    """The cards that could share a set of three with this one."""
    threes = melds(3, ace_high).values()
    return frozenset(other for meld in threes if card in meld for other in meld) - {card}


def is_kind(cards: Iterable[Card]) -> bool:
    """Whether the cards, jokers aside, are of one rank."""
    return len({card.rank for card in cards if not card.is_joker}) == 1


def is_set(cards: Sequence[Card], ace_high: bool) -> bool:
    """Whether these cards, in any order and jokers included, are one whole sequence or kind."""
    held, size = bits_of(cards), len(cards)
    return size in SET_SIZES and any(meld & held == held for meld in melds(size, ace_high))


def targets(cards: Sequence[Card], ace_high: bool, missing: int) -> Iterator[Target]:
    """The targets that these cards could reach in at most `missing` exchanges."""
    held, jokers = bits_of(cards), cards.count(JOKER)
    least = HAND_SIZE - jokers - missing
    threes, fours, fives = (_fullest_first(size, ace_high, held) for size in SET_SIZES)
    # A target is a four and a pair of threes, or else an empty first meld and a pair of fives.
    for first, have, pairs in [*((four, n, threes) for n, four in fours), (0, 0, fives)]:
        for at, (have_second, second) in enumerate(pairs, 1):
            if have + 2 * have_second < least:
                break
            if (first & second).bit_count() > jokers:
                continue
            for have_third, third in pairs[at:]:
                if have + have_second + have_third < least:
                    break
                whole = first | second | third
                if whole.bit_count() + jokers >= HAND_SIZE and (whole & held).bit_count() >= least:
                    yield (first, second, third) if first else (second, third)


@lru_cache(maxsize=16)  # A turn asks many times about the same two or three hands.
def _fullest_first(size: int, ace_high: bool, held: int) -> list[tuple[int, int]]:
    """Each meld of a size, after the number of its cards that are held."""
    return sorted((((m & held).bit_count(), m) for m in melds(size, ace_high)), reverse=True)


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def distance(cards: Sequence[Card], ace_high: bool = False) -> int:
    """The fewest exchanges that make a win of ten cards, or of the best ten of eleven."""
    return next(n for n in range(HAND_SIZE + 1) if any(targets(cards, ace_high, n)))


def is_win(cards: Sequence[Card], ace_high: bool = False) -> bool:
    """Whether ten of the cards make a four and two threes, or two fives."""
    return any(targets(cards, ace_high, 0))


def winning_throw(cards: Sequence[Card], ace_high: bool) -> Card | None:
    """The one of eleven cards whose throw wins, if there is one."""
    if not is_win(cards, ace_high):
        return None
    return next(card for card in cards if is_win(without(card, cards), ace_high))


def outs(cards: Sequence[Card], ace_high: bool) -> list[Card]:
    """The cards, apart from jokers, that would bring a hand nearer to a win."""
    wanted = union(map(union, targets(cards, ace_high, distance(cards, ace_high))))
    return cards_of(wanted & ~bits_of(cards))


def without(card: Card, cards: Sequence[Card]) -> tuple[Card, ...]:
    at = cards.index(card)
    return (*cards[:at], *cards[at + 1 :])


def points(cards: Iterable[Card]) -> int:
    """What cards count as deadwood. An ace is 1 even where it may be high, and a joker is 0."""
    return sum(min(card.rank, FACE_POINTS) for card in cards)


def deadwood(hand: Sequence[Card], ace_high: bool) -> list[Card]:
    """The cards that are in no set, with the sets chosen to make their points least."""
    held, wild = bits_of(hand), hand.count(JOKER)
    every = (meld for size in SET_SIZES for meld in melds(size, ace_high))
    possible = [meld for meld in every if (meld & ~held).bit_count() <= wild]

    @cache
    def least(left: int, jokers: int) -> list[Card]:
        cards = cards_of(left)
        for meld in possible:
            if (lacking := (meld & ~left).bit_count()) <= jokers:
                cards = min(cards, least(left & ~meld, jokers - lacking), key=points)
        return cards

    return least(held, wild)
