"""A beam search for a short win, which counts the moves that a player must type.

It goes breadth first, a step at a time, and keeps only the best few positions at each depth. It can
lose its way where wins are few, so an entry that meets a known win, the *route*, always follows it.
"""

from solitaire.solver import bitboard as bits
from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.encoding import Step

MOVE = 10  # Ranks are in tenths of a move.
ON_ROUTE = -(10**6)  # This rank is better than any other.


class Entry:
    """A way from the start. Most are never kept, so its last step is played only once it is."""

    before: int  # This indexes the kept nodes. A reference would keep the garbage collector busy.
    card: int
    goes_up: bool
    moves: int
    rank: int  # This is the moves so far, plus the change in the estimate of those to come.
    covered: int  # These parents are known to have a child, and `pinned` are those children.
    pinned: int


class Beam:
    """The search of one board. It can be run again, and then looks only for a shorter win."""

    def __init__(self, bitboard: Bitboard) -> None:
        self.bitboard = bitboard
        self.fewest_moves = 10**6
        self.costs = [0] * 53

    def run(self, route: list[Step], costs: dict[int, float], width: int) -> list[Step]:
        """The steps of a shorter win if there is one to be found, or else the route.

        `costs` has the moves that each card is likely to need before its own move up.
        """
        for card, cost in costs.items():
            self.costs[bits.index(card)] = round(MOVE * cost)
        self.route: dict[int, tuple[int, bool]] = {}
        self.cheapest: dict[int, int] = {}
        self.ranked: dict[int, list[Entry]] = {}
        self.kept: list[Node] = []
        self.win: Node | None = None
        node = self.bitboard.start
        for card, goes_up in route:
            self.route[self.identity(node)] = card, goes_up
            node = self.bitboard.child(node, card, goes_up)
        entry = Entry()
        entry.moves, entry.rank, entry.covered, entry.pinned = 0, 0, 0, 0
        self.expand(entry, self.bitboard.start)
        while self.ranked:
            ranked, kept = self.ranked, self.kept
            self.ranked, self.kept = {}, []
            for rank in sorted(ranked):
                for entry in ranked[rank]:
                    if len(self.kept) > width and rank != ON_ROUTE:
                        break
                    node = self.bitboard.child(kept[entry.before], entry.card, entry.goes_up)
                    self.expand(entry, node)
        return route if self.win is None else self.win.steps()

    def expand(self, entry: Entry, node: Node) -> None:
        """Keep an entry's position and offer its steps, unless it can lead to nothing shorter."""
        at_least = 52 - bits.count(node.up) + self.flips(self.in_deck(node))
        if entry.moves + at_least >= self.fewest_moves:
            return
        if node.is_won():
            self.win, self.fewest_moves = node, entry.moves
            return
        identity = self.identity(node)
        if self.cheapest.get(identity, self.fewest_moves) <= entry.moves:
            return
        self.cheapest[identity] = entry.moves
        self.track_parents(entry, node)
        self.bitboard.find_steps(node)
        ups, downs = node.ups, node.downs & ~(node.up & node.safe)
        if forced := ups & node.safe & ~node.talon & ~entry.covered:
            ups, downs = bits.lowest(forced), 0
        if identity in self.route:
            card, goes_up = self.route[identity]
            self.offer(entry, node, card & (node.ups if goes_up else node.downs), goes_up, True)
        self.offer(entry, node, ups, True, False)
        self.offer(entry, node, downs, False, False)
        self.kept.append(node)

    def track_parents(self, entry: Entry, node: Node) -> None:
        """Note which twin a card lies on, where it had no choice. The bitboard leaves that out."""
        if node.card & entry.pinned:  # It has left, and its twin, if laid, is on the other parent.
            entry.covered ^= bits.either(node.card) << 4
        showing = node.anchors | node.laid
        parents = showing & bits.either(node.laid) << 4
        entry.covered = parents & (entry.covered | ~bits.both(showing))
        children = node.laid & bits.either(entry.covered) >> 4
        entry.pinned = children & (entry.pinned | ~bits.both(node.laid))

    def offer(self, entry: Entry, node: Node, cards: int, goes_up: bool, is_route: bool) -> None:
        """Rank the entries that go on with a step of each of these cards."""
        while cards:
            card, moves = bits.lowest(cards), 1
            cards ^= card
            if card & node.talon:
                moves += self.flips_to(card, node)
            elif goes_up and card & entry.covered:
                moves += 1  # Its child must first hop to its twin.
            longer = Entry.__new__(Entry)
            longer.before, longer.card, longer.goes_up = len(self.kept), card, goes_up
            longer.covered, longer.pinned = entry.covered, entry.pinned
            longer.moves = entry.moves + moves
            # Every card that is not on its sort pile will take one move to get there.
            longer.rank = entry.rank + MOVE * (moves - 1 if goes_up else moves)
            if card & node.up:
                longer.rank += MOVE
            elif card & ~node.laid:
                longer.rank -= self.costs[bits.index(card)]
            self.ranked.setdefault(ON_ROUTE if is_route else longer.rank, []).append(longer)

    def identity(self, node: Node) -> int:
        """A hash of the position with its flips. A collision could only cost a shorter line."""
        return node.key ^ bits.hashed(32 * node.passes + self.in_deck(node))

    def in_deck(self, node: Node) -> int:
        return bits.count(node.talon & ~self.bitboard.before[node.flipped])

    def flips(self, cards: int) -> int:
        """The flips that deal so many cards."""
        return (cards + self.bitboard.draw - 1) // self.bitboard.draw

    def flips_to(self, card: int, node: Node) -> int:
        """The flips that bring a talon card to the top, in this pass or else in the next."""
        in_deck = self.in_deck(node)
        behind = bits.count(node.talon & ~self.bitboard.talon_before(card) & ~card)
        if behind <= in_deck and (not behind or (in_deck - behind) % self.bitboard.draw == 0):
            return self.flips(in_deck - behind)
        return self.flips(in_deck) + self.flips(bits.count(node.talon) - behind)
