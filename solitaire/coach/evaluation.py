"""Choosing a path by a static evaluation, at draw 1 with unlimited passes.

Every talon card is then always in reach, so a game is lost only by filling a place that another
card turns out to need. The evaluation weighs that risk in the position where each path ends.

The bit functions are `solver.bitboard`'s. `either` and `both` give the pairs of twins of which one,
or both, are among some cards, so `either(cards) >> 4` is the cards with a parent among them.
`other_family(cards) << 4` is the next card of each one's suit.
"""

from itertools import pairwise

from solitaire.board import PILES
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.solver.bitboard import both, either, other_family, safe_cards
from solitaire.solver.encoding import CARDS, Step

ALL, ACES, KINGS = (1 << 52) - 1, 15, 15 << 48
HIGH = ALL >> 36 << 36  # These are the tens and the court cards.
LISTED = 1500  # The search for paths tries this many positions.
FLIP_COST = 0.4  # More would shorten games further, but would cost wins.


def scored_paths(start: InformationSet) -> list[tuple[float, list[Step]]]:
    """Score the paths that turn a card, each in several orders of its steps.

    A score counts the flips between a path's talon cards, but not those before the first.
    """
    paths, talon = Paths(start), start.talon
    turns = paths.minimal_turns(LISTED)
    scores = {end: _evaluate(start, end) for end in turns}
    # A path that is further behind than the cost of a whole pass is not worth putting in order.
    least = max(scores.values(), default=0) - FLIP_COST * len(talon)
    scored = []
    for end in (end for end in turns if scores[end] >= least):
        for steps in _orders(paths, turns[end]):
            indexes = [talon.index(card) for card, _ in steps if card in talon]
            flips = sum((second - first) % len(talon) for first, second in pairwise(indexes))
            scored.append((scores[end] - FLIP_COST * flips, steps))
    return scored


def _evaluate(start: InformationSet, end: InformationSet) -> float:
    """Score the end of a path. The terms and weights were fitted to games played out."""
    unseen, talon, anchors = sum(end.unseen), sum(end.talon), sum(end.anchors)
    piles = list(zip(start.anchors, end.anchors, end.face_down, strict=True))
    covering = sum(anchor for _, anchor, depth in piles if depth)
    piles_in_use = 1 + (anchors | end.laid & KINGS).bit_count()  # The 1 is the pile being turned.
    bare = _bare(end.laid, anchors)
    fits_now = bare >> 4 | (KINGS if piles_in_use < PILES else 0)
    # A card *fits* if it can be laid, perhaps on a chain of cards from the talon or the sort piles.
    can_come_down = end.up & ~(other_family(end.up) >> 4) & ~safe_cards(end.up)
    fits = fits_now
    while more := either((talon | can_come_down) & fits) >> 4 & ~fits:
        fits |= more
    # A card is *due* if it is the next to go up, once all that can go up without a turn has gone.
    up = end.up
    while cards := _next_up(up) & (talon | end.laid & _bare(end.laid & ~up, anchors)):
        up |= cards & -cards  # Only the lowest goes, as just one of two twins may be bare.
    due = _next_up(up)
    # A card is *crowded* if its twin is laid, and it neither fits nor is due or next to be.
    crowded = _twins(end.laid) & ~(KINGS | fits | up | due | _next_up(up | due))
    # A card is *stranded* if it has a parent up, and it neither fits nor is due.
    stranded = (unseen | covering) & either(end.up) >> 4 & ~fits & ~due
    lacks_talon_parent = ~(either(talon) >> 4)
    # An anchor is *stuck* if it can go nowhere, and the talon has no parent for it.
    stuck = lacks_talon_parent & ~(KINGS | fits | due & bare)

    def under(cards: int) -> int:
        return sum(depth for _, anchor, depth in piles if anchor & cards)

    emptied = sum(1 for was, anchor, depth in piles if was & ~KINGS and not (anchor or depth))
    has_unseen_parent = either(unseen) >> 4
    return (
        # Face-down cards count for more as they become fewer.
        (46 * end.depth_turned - 48 * under(crowded) - 21 * under(stuck)) / len(end.unseen)
        + 2.7 * under(crowded)
        - 1.7 * under(~fits_now & ~_twins(talon | unseen))
        + 0.7 * under(bare & _twins(talon))
        # Moving a whole pile takes a place, and turns no card.
        - 7.6 * emptied
        - 4.8 * (unseen & crowded).bit_count()
        - 1.6 * sum(card.rank - 1 for bit, card in CARDS.items() if bit & stranded)
        # While one parent is unseen, two twins have only one place between them.
        - 7.3 * (has_unseen_parent & end.laid).bit_count()
        - 2.0 * (has_unseen_parent & fits_now & ~HIGH).bit_count()
        + 4.5 * (has_unseen_parent & talon & bare & HIGH).bit_count()
        + 2.5 * (talon & _twins(end.laid) & ~crowded & lacks_talon_parent).bit_count()
        - 5.4 * (due & ~unseen & _twins(talon)).bit_count()
    )


def _bare(laid: int, anchors: int) -> int:
    """Find the pairs of twins of which one is face up in a pile with no card on it."""
    showing = laid | anchors
    return either(showing) & ~(either(laid) << 4) | both(showing) & ~(both(laid) << 4)


def _next_up(up: int) -> int:
    return (other_family(up) << 4 | ACES) & ALL & ~up


def _twins(cards: int) -> int:
    return either(cards) & ~cards | both(cards)


def _orders(paths: Paths, steps: list[Step]) -> list[list[Step]]:
    """Reorder a path so that it begins with each step in turn, after what that step needs."""
    steps = _trimmed(paths, steps)
    fronts = (_trimmed(paths, steps[: at + 1]) for at in range(len(steps)))
    orders = (front + [step for step in steps if step not in front] for front in fronts)
    return [order for order in orders if paths.is_legal(order)]


def _trimmed(paths: Paths, steps: list[Step]) -> list[Step]:
    """Leave out the steps without which the last one can still be played."""
    for at in reversed(range(len(steps) - 1)):
        fewer = steps[:at] + steps[at + 1 :]
        if paths.is_legal(fewer):
            steps = fewer
    return steps
