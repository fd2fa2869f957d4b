# cython: language_level=3, annotation_typing=False, infer_types=False
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The search for a win."""

from solitaire.solving.puzzle import Node, Puzzle
from solitaire.solving.visited import Visited

IS_COMPILED = not __file__.endswith(".py")

MOST_ENTRIES = 8_000_000  # These fit in 256 MB, which keeps two searches under 1 GB.
DIVE = 200  # Positions. Anything from 30 to 1,000 does about as well.
MOST_OPEN = 5000  # With more positions than this waiting, a dive goes on instead of ending.


class Search:
    """A search for a win, which its caller runs a slice at a time.

    It goes depth first, but in short dives, each from the oldest position that still has a step
    to try. One bad early step cannot then hold the whole search, and no position is left out.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.visited = Visited()
        self.positions = 0
        self.win: Node | None = None
        self.open = [self.puzzle.start]
        self.enter(self.puzzle.start)

    @property
    def is_full(self) -> bool:
        return self.visited.entries >= MOST_ENTRIES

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
        child, limit = Node(), self.positions + DIVE
        while self.open and self.win is None and self.positions < limit:
            node = self.open[len(self.open) - 1]
            if node.ups_left | node.downs_left:
                self.take_step(node, child)
                self.positions += 1
                if self.enter(child):
                    self.open.append(child)
                    child = Node()
            else:
                self.open.pop()

    def enter(self, node: Node) -> bool:
        """Choose the steps to try from a position. Returns whether there are any."""
        if node.is_won():
            self.win = node
        untried = self.visited.visit(node)
        if not untried:
            return False
        self.puzzle.find_steps(node)
        safe, parent = node.safe, node.parent
        # A second visit tries the piles' steps again, as they may lead to the new stock cards.
        wanted = untried | ~node.stock
        ups, downs = node.ups & wanted, node.downs & wanted & ~(node.up & safe)
        # A safe card in the stock is not forced up, as that regroups the flips behind it.
        if forced := ups & safe & ~node.stock | (ups | downs) & node.stock & self.puzzle.free:
            ups, downs = forced & ~(forced - 1), 0
        elif parent is not None and node.card & parent.stock & ~self.puzzle.free:
            # A step on the piles that was open before this stock card was played is searched
            # there, and the stock card after it, which leads to the same position.
            ups &= node.stock | ~parent.ups
            downs &= node.stock | ~parent.downs
        elif parent is not None and node.card & (parent.up | parent.laid):
            ups &= ~node.card  # That would only take the last step back.
            downs &= ~node.card
        node.ups_left, node.downs_left = ups, downs
        return ups | downs != 0

    def take_step(self, node: Node, child: Node) -> None:
        """Make `child` the position after the most promising step that is left."""
        ups, downs = node.ups_left, node.downs_left
        if downs & node.anchors:
            cards, goes_up = downs & node.anchors, False
        elif ups & (node.this_pass | ~node.stock):
            cards, goes_up = ups & ~node.stock or ups & node.this_pass, True
        elif downs & node.stock:
            cards, goes_up = downs & node.this_pass or downs & node.stock, False
        else:
            cards, goes_up = ups or downs, ups != 0
        card = self.puzzle.most_urgent(cards)
        if goes_up:
            node.ups_left ^= card
        else:
            node.downs_left ^= card
        self.puzzle.step(node, card, goes_up, child)
