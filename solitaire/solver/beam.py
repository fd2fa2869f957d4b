"""From any win to a short one, by a beam search that counts the moves that a player must type."""

from solitaire.solver import bitboard as bits
from solitaire.solver.bitboard import Bitboard, Node

# What a path is taken to owe, in half moves, beside a move for each card that is not sorted and
# the flips left in this pass. Most cards still where they were dealt need a move down.
OWED_BY_DEALT, OWED_BY_STOCK = 2, 1
ON_ROUTE = -1000  # A rank better than any other.


class Path:
    """A way from the start. Most are never kept, so its last step is played only once it is."""

    before: Node
    card: int
    goes_up: bool
    node: Node
    moves: int
    owed: int  # Since the start, so never above 0.
    covered: int  # Cards that took a child while their twin was not there to take it.


class Beam:
    """Keeps the most promising paths of each length in steps.

    It loses its way where wins are few. So a path that meets the known win, its *route*, always
    follows it too, and the result is at worst the route with its detours cut.
    """

    def __init__(self, bitboard: Bitboard, steps: list[tuple[int, bool]]) -> None:
        self.bitboard = bitboard
        self.route: dict[tuple[int, int, int], tuple[int, bool]] = {}
        self.cheapest: dict[tuple[int, int, int], int] = {}
        self.ranked: dict[int, list[Path]] = {}
        self.best: Path | None = None
        self.note_route(steps)

    def note_route(self, steps: list[tuple[int, bool]]) -> None:
        node = self.bitboard.start
        for card, goes_up in steps:
            self.route[self.state(node)] = card, goes_up
            child = Node()
            self.bitboard.step(node, card, goes_up, child)
            node = child

    def run(self, width: int) -> list[tuple[int, bool]]:
        """The steps of the shortest win found."""
        path = Path()
        path.node, path.moves, path.owed, path.covered = self.bitboard.first(0), 0, 0, 0
        self.extend(path)
        while self.ranked:
            ranked, self.ranked, room = self.ranked, {}, width
            for rank in sorted(ranked):
                for path in ranked[rank]:
                    if rank == ON_ROUTE:
                        self.keep(path)
                    elif room:
                        room -= self.keep(path)
        return [] if self.best is None else self.best.node.steps()

    def keep(self, path: Path) -> bool:
        """Play a path's last step and extend it, unless it is no better than one already kept."""
        node = Node()
        self.bitboard.step(path.before, path.card, path.goes_up, node)
        path.node = node
        at_least = 52 - bits.count(node.up) + self.flips(self.in_deck(node))
        if self.best is not None and path.moves + at_least >= self.best.moves:
            return False
        if node.is_won():
            self.best = path
            return False
        return self.extend(path)

    def extend(self, path: Path) -> bool:
        node, state = path.node, self.state(path.node)
        if state in self.cheapest and self.cheapest[state] <= path.moves:
            return False
        self.cheapest[state] = path.moves
        showing = node.anchors | node.laid
        parents = showing & bits.either(node.laid) << 4
        path.covered = parents & (path.covered | ~bits.both(showing))

        self.bitboard.find_steps(node)
        ups, downs = node.ups, node.downs & ~(node.up & node.safe)
        if forced := ups & node.safe & ~node.talon:
            ups, downs = bits.lowest(forced), 0
        if state in self.route:
            card, goes_up = self.route[state]
            self.offer(path, card & (node.ups if goes_up else node.downs), goes_up, True)
        self.offer(path, ups, True, False)
        self.offer(path, downs, False, False)
        return True

    def offer(self, path: Path, cards: int, goes_up: bool, is_on_route: bool) -> None:
        """Rank the paths that go on with a step of each of these cards."""
        node = path.node
        while cards:
            card, longer = bits.lowest(cards), Path()
            cards ^= card
            longer.before, longer.card, longer.goes_up = node, card, goes_up
            longer.moves, longer.owed, longer.covered = path.moves + 1, path.owed, path.covered
            in_deck = self.in_deck(node)
            if card & node.talon:
                behind = bits.count(node.talon & ~self.bitboard.talon_before(card) & ~card)
                longer.moves += self.flips_between(in_deck, behind, bits.count(node.talon))
                longer.owed -= OWED_BY_STOCK
                in_deck = behind
            elif card & node.anchors:
                longer.owed -= OWED_BY_DEALT
            if goes_up and card & path.covered:
                longer.moves += 1  # Its child must hop to its twin.
            unsorted = 52 - bits.count(node.up | card if goes_up else node.up & ~card)
            rank = 2 * (longer.moves + unsorted + self.flips(in_deck)) + longer.owed
            self.ranked.setdefault(ON_ROUTE if is_on_route else rank, []).append(longer)

    def state(self, node: Node) -> tuple[int, int, int]:
        return node.key, self.in_deck(node), node.passes

    def in_deck(self, node: Node) -> int:
        return bits.count(node.talon & ~self.bitboard.before[node.flipped])

    def flips(self, cards: int) -> int:
        """The flips that deal so many cards."""
        return (cards + self.bitboard.draw - 1) // self.bitboard.draw

    def flips_between(self, in_deck: int, wanted: int, in_talon: int) -> int:
        """The flips that leave a wanted number of cards in the deck, in this pass or the next."""
        if wanted <= in_deck and (not wanted or (in_deck - wanted) % self.bitboard.draw == 0):
            return self.flips(in_deck - wanted)
        return self.flips(in_deck) + self.flips(in_talon - wanted)
