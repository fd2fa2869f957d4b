"""Depth-first search for a win, with a transposition table, dominances and move ordering.

It goes in short dives, each from the oldest position that still has a step to try. One bad early
step cannot then hold up the whole search, and yet no position is left out. Seeds are chosen by what
it wins within a budget (see coach/levels.py), so the order of its steps must never change.
"""

from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.pruning import Pruner

MOST_ENTRIES = 8_000_000  # These fit in 200 MB, which keeps two searches under 1 GB.
DIVE = 200  # A dive visits so many positions. Anything from 30 to 1,000 does about as well.
MOST_OPEN = 5000  # With more positions than this waiting, a dive goes on instead of ending.


class Search:
    """A search of the real game or of one relaxation, which its caller runs a slice at a time."""

    def __init__(
        self, bitboard: Bitboard, free: int = 0, guide: "Search | None" = None, plain: bool = False
    ) -> None:
        """With `free` cards, search the relaxed game that frees them. With a `guide` that has won
        another game of this board, try the cards of that win first, in its order."""
        self.bitboard = bitboard
        self.pruner = Pruner(bitboard, plain)
        self.positions = 0
        self.win: Node | None = None
        self.guide = [0] * 52
        self.guide_length = 0
        if guide is not None:
            self.follow(guide)
        self.root = self.bitboard.child(self.bitboard.start, 0, False)  # This step only copies.
        self.root.parent, self.root.free = None, free
        self.open = [self.root]
        self.enter(self.root)

    def follow(self, guide: "Search") -> None:
        """Note the cards of a win, the last first, as they left the places that they were dealt."""
        node = guide.win
        while node is not None and node.parent is not None:
            if node.card & (node.parent.anchors | node.parent.talon):
                self.guide[self.guide_length] = node.card
                self.guide_length += 1
            node = node.parent

    @property
    def is_full(self) -> bool:
        return self.pruner.table.entries >= MOST_ENTRIES

    def run(self, positions: int) -> bool | None:
        """Whether there is a win, or None if so many more positions do not tell."""
        limit = self.positions + positions
        while self.positions < limit:
            self.dive()
            if self.win is not None or not self.open:
                return self.win is not None
            if len(self.open) < MOST_OPEN:
                self.open.append(self.open.pop(0))
        return None

    def steps(self) -> list[tuple[int, bool]]:
        """The steps of the win that was found."""
        assert self.win is not None
        return self.win.steps()

    def dive(self) -> None:
        child, limit = Node.__new__(Node), self.positions + DIVE
        while self.open and self.win is None and self.positions < limit:
            node = self.open[len(self.open) - 1]
            if node.ups_left | node.downs_left:
                self.take_step(node, child)
                self.positions += 1
                if self.enter(child):
                    self.open.append(child)
                    child = Node.__new__(Node)
            else:
                self.open.pop()

    def enter(self, node: Node) -> bool:
        """Choose the steps to try from a position. Return whether there are any."""
        if node.is_won():
            self.win = node
        return self.pruner.choose_steps(node)

    def take_step(self, node: Node, child: Node) -> None:
        """Make `child` the position after the most promising step that is left.

        The guide's cards come first, then anchors down, then cards up, then talon cards down.
        """
        ups, downs = node.ups_left, node.downs_left
        if cards := self.guided_card((ups | downs) & (node.anchors | node.talon)):
            goes_up = not cards & downs
        elif cards := downs & node.anchors:
            goes_up = False
        elif cards := ups & ~node.talon or ups & node.this_pass:
            goes_up = True
        elif cards := downs & node.this_pass or downs & node.talon:
            goes_up = False
        else:
            cards, goes_up = ups or downs, ups != 0
        card = self.bitboard.most_urgent(cards)
        if goes_up:
            node.ups_left ^= card
        else:
            node.downs_left ^= card
        self.bitboard.step(node, card, goes_up, child)

    def guided_card(self, cards: int) -> int:
        """The one of these cards that the guide played first, if any."""
        for at in range(self.guide_length - 1, -1, -1):
            if self.guide[at] & cards:
                return self.guide[at]
        return 0
