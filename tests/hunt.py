"""A hunt for false losses among tight positions, which can be won in hardly more than one way.

A random deal seldom shows a faulty pruning, as it has other wins. So this climbs, by mutation, to
small positions that have many steps which no win can do without. Their neighbours are often lost,
and the plain oracle judges each one that the solver calls lost.
"""

from itertools import combinations

from cardkit import format_cards
from solitaire.solver.encoding import BITS, encode
from solitaire.solver.search import Search

import oracle
from klondike import uncompiled
from oracle import Position, replaced

FEWEST_CARDS, MOST_CARDS = 12, 28
SEARCH_LIMIT, BANNED_LIMIT, ORACLE_LIMIT = 20_000, 200, 300  # These are positions.

plain = uncompiled("solver.portfolio")  # A compiled class cannot be made to ban a step.


class Banning(plain.Bitboard):
    """A game in which one card cannot come down from its place, or else from its sort pile."""

    banned = 0, False

    def find_steps(self, node):
        super().find_steps(node)
        card, is_from_sort_pile = self.banned
        if bool(card & node.up) == is_from_sort_pile:
            node.downs &= ~card


def steps_down(steps, board):
    """The downward steps of a win, each as its card and whether that leaves a sort pile."""
    up, found = sum(BITS[card] for pile in board.sort_piles.values() for card in pile), set()
    for card, goes_up in steps:
        if not goes_up:
            found.add((card, bool(card & up)))
        up = up | card if goes_up else up & ~card
    return found


def plainly_needed(board):
    """The steps of the cards that lie on a lower one of their suit, which prove nothing tight."""
    pairs = (pair for pile in board.piles for pair in combinations(pile.cards, 2))
    return {
        (BITS[top], False) for top, low in pairs if top.suit == low.suit and top.rank > low.rank
    }


def weight(steps):
    """A step from a sort pile counts for three, as wins seldom need one."""
    return sum(3 if is_from_sort_pile else 1 for _, is_from_sort_pile in steps)


def tightness(win, board, rules, free, to_beat):
    """The weight of the steps that no win can do without, or anything less than `to_beat`."""
    needed, bitboard = steps_down(win, board) - plainly_needed(board), None
    for step in sorted(needed):
        if step in needed and weight(needed) >= to_beat:
            bitboard = bitboard or plain.encode(board, rules)
            bitboard.__class__, bitboard.banned = Banning, step
            search = plain.Search(bitboard, free)
            if (is_won := search.run(BANNED_LIMIT)) is None:
                needed.remove(step)
            elif is_won:
                needed &= steps_down(search.steps(), board)
    return weight(needed)


def scattered(rng):
    """Uneven sort piles, with the other cards at random in the piles and the talon."""
    heights, greed = [13] * 4, [rng.random() for _ in range(4)]
    while sum(heights) > 52 - rng.randint(FEWEST_CARDS, MOST_CARDS):
        suit = rng.choices(range(4), greed)[0]
        heights[suit] = max(heights[suit] - 1, 0)
    places, used = [[] for _ in range(8)], rng.randint(2, 7)
    for card in (card for card in range(52) if card // 4 >= heights[card % 4]):
        place = places[7 if rng.random() < 0.3 else rng.randrange(used)]
        place.insert(rng.randint(0, len(place)), card)
    return arranged(places, [52] * 7, rng.randint(0, len(places[7])), heights, 1)


def arranged(places, face_down, flipped, heights, pass_number):
    """The position with these seven piles and talon, or None if it is too large or too small."""
    piles = []
    for cards, wanted in zip(places, face_down, strict=False):
        down = max(len(cards) - 1, 0)
        while down > wanted and oracle.builds(cards[down], cards[down - 1]):
            down -= 1
        piles.append((tuple(cards[:down]), tuple(cards[down:])))
    is_dealable = len(places[7]) <= 24 and all(len(down) < 7 for down, _ in piles)
    if not is_dealable or not FEWEST_CARDS <= 52 - sum(heights) <= MOST_CARDS:
        return None
    flipped = min(flipped, len(places[7]))
    return Position(tuple(piles), tuple(places[7]), flipped, tuple(heights), pass_number)


def mutated(position, rules, rng):
    """A neighbour of a position, or None if the change that was tried gives none."""
    mutation = rng.choice(["swap", "swap", "move", "move", "raise", "lower", "flips", "play"])
    if mutation == "play":
        position = rng.choice([position, *oracle.successors(position, rules)])
    piles, talon, flipped, heights, pass_number = position
    places = [list(down + up) for down, up in piles] + [list(talon)]
    spots = [(place, at) for place in places for at in range(len(place))]
    (one, at), (other, other_at) = rng.sample(spots, 2)
    suit = rng.randrange(4)
    due = 4 * heights[suit] + suit
    if mutation == "swap":
        one[at], other[other_at] = other[other_at], one[at]
    elif mutation == "move":
        rng.choice([other, rng.choice(places)]).insert(other_at, one.pop(at))
    elif mutation == "raise" and due < 52:
        places = [[card for card in place if card != due] for place in places]
        heights = replaced(heights, suit, heights[suit] + 1)
    elif mutation == "lower" and due >= 4:
        other.insert(other_at + rng.randint(0, 1), due - 4)
        heights = replaced(heights, suit, heights[suit] - 1)
    elif mutation == "flips":
        flipped, pass_number = rng.randint(0, len(talon)), rng.randint(1, rules.passes or 1)
    return arranged(places, [len(down) for down, _ in piles], flipped, heights, pass_number)


def climb(rules, rng, counts, mutations=300):
    """Yield a description of each false loss on one climb, and count the positions by verdict."""
    best, score = None, 0
    # Two climbs in three are inside a relaxed game, which frees those of these cards in the talon.
    freeable = rng.choice([0, rng.getrandbits(52), rng.getrandbits(52) | rng.getrandbits(52)])
    for _ in range(mutations):
        if not (position := mutated(best, rules, rng) if best else scattered(rng)):
            continue
        board = position.board()
        bitboard, free = encode(board, rules), freeable & sum(map(BITS.get, board.talon()))
        search, real = Search(bitboard, free), Search(bitboard)
        is_won, is_really_won = search.run(SEARCH_LIMIT), real.run(SEARCH_LIMIT)
        if is_really_won is False:
            truth = oracle.is_winnable(position, rules, ORACLE_LIMIT)
            counts[{True: "false", False: "confirmed", None: "unconfirmed"}[truth]] += 1
            if truth:
                yield f"{rules}: {written(board)}"
        elif is_really_won and is_won is False:
            counts["false"] += 1
            freed = [card for card in board.talon() if BITS[card] & free]
            yield f"{rules}: {written(board)}, with {format_cards(freed)} free"
        elif is_really_won and is_won:
            counts["won"] += 1
            if (tight := tightness(search.steps(), board, rules, free, score)) >= score:
                best, score = position, tight


def written(board):
    """The arguments with which `board_of` gives this board."""
    piles = [(list(cards)[::-1], down) for cards, down in board.piles if cards]
    texts = [
        f"{format_cards(cards[:n])} / {format_cards(cards[n:])}".strip(" /") for cards, n in piles
    ]
    return texts, {
        "deck": format_cards(board.deck),
        "discard": format_cards(reversed(board.discard)),
        "up": format_cards(cards.peek() for cards in board.sort_piles.values() if cards),
        "pass_number": board.pass_number,
    }
