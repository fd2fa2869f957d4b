# cython: language_level=3, annotation_typing=False, infer_types=True
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The search of Klondike positions. With search.pxd beside it, Cython compiles it to C.

Vocabulary (docs/solver.md has the reasoning):

card    One bit, at 4 * rank + 2 * family + twin. A set of cards is an integer.
twins   The two cards of one rank and colour. They are neighbouring bits, a *pair*. A shift left
        by four takes a pair to its *parents*, the pair that it can lie on.
anchor  A face-up card that still lies where it was dealt.
laid    A face-up card on a parent, or a king in a pile of its own. Which twin it lies on is not
        recorded, as it can hop to the other whenever that is bare.
stock   The deck and the discard pile together. Flips are not searched: a card that flips can
        bring to the top is simply *in reach*.
step    A card goes *up* to its sort pile, or *down* onto a pile.
"""

from array import array

IS_COMPILED = not __file__.endswith(".py")

ALL = (1 << 52) - 1
WORD = (1 << 64) - 1
PAIRS = ALL // 3  # The lower twin of each pair.
FAMILY = ALL // 5  # The lower pair of each rank.
RED = 0x3C3C3C3C3C3C3
BYTES = WORD // 255  # The lowest bit of each byte.
ACES = 15
KINGS = 15 << 48
GOLDEN = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio: it spreads keys over the table.

ANY_PASSES = 26  # A pass that plays no card is wasted, so this many are as good as unlimited.
FIRST_TABLE_BITS = 8  # A table starts at 4 kB, so that a small search costs little.
MOST_ENTRIES = 8_000_000  # These fit in 256 MB, which keeps two searches under 1 GB.
DIVE = 200  # Positions. Anything from 30 to 1,000 does about as well.
MOST_OPEN = 5000  # With more positions than this waiting, a dive goes on instead of ending.


def index(card: int) -> int:
    """A table index for a card. Each of the first 52 powers of two leaves its own remainder."""
    return card % 53


def lowest(cards: int) -> int:
    return cards & ~(cards - 1)


def count(cards: int) -> int:
    cards -= cards >> 1 & PAIRS
    cards = (cards & FAMILY) + (cards >> 2 & FAMILY)
    cards = (cards + (cards >> 4)) & BYTES * 15
    return (cards * BYTES & WORD) >> 56


def either(cards: int) -> int:
    """The pairs with at least one twin among the cards."""
    return ((cards | cards >> 1) & PAIRS) * 3


def both(cards: int) -> int:
    """The pairs with both twins among the cards."""
    return (cards & cards >> 1 & PAIRS) * 3


def other_family(cards: int) -> int:
    """A suit changes family at each rank, so this and a shift by four follow it."""
    return (cards & FAMILY) << 2 | (cards >> 2 & FAMILY)


def safe_cards(up: int) -> int:
    """Cards that no line needs as a parent, because all that could use them can go up instead.

    That holds when the other colour is sorted to within two ranks, and their own to within three.
    """
    sorted_pairs = other_family(both(up))
    return (sorted_pairs << 8 | 0xFF) & (sorted_pairs << 12 | 0xFFF)


class Node:
    """A position, the step that reached it, and the steps from it that are still to be tried."""

    parent: "Node | None"
    card: int
    up: int
    anchors: int
    laid: int
    stock: int
    freed: int  # Stock cards that a relaxed game has set free.
    # All of the above, exactly, as changes since the start: four bits for each sort pile's height,
    # from bit 16 one for each stock card, and from bit 40 three for each pile's lost anchors.
    key: int
    passes: int  # Passes left after this one.
    flipped: int  # The place in the stock's first order at which the deck begins.
    this_pass: int  # Stock cards in reach without turning the discard pile over.
    next_pass: int  # Stock cards in reach after turning it over.
    ups: int  # Cards that can go up, and down.
    downs: int
    ups_left: int  # Those that the search has yet to try.
    downs_left: int


class Puzzle:
    """The steps from one position on. Optionally a relaxed game, which is never harder to win.

    In a relaxed game, a stock card up to `free_rank` is *freed* as soon as it could be played.
    From then on it is lent as a parent whenever one is wanted, it may go up at any time, and it
    counts in the flips or not, whichever suits. When to play such cards is no longer a choice,
    so there are far fewer positions; and if the relaxed game is lost, so is the real one.
    """

    def __init__(
        self,
        dealt: list[list[int]],
        laid: int,
        up: int,
        stock: list[int],
        flipped: int,
        draw: int,
        passes: int | None,
        free_rank: int = 0,
    ) -> None:
        """`dealt` has, for each pile with an anchor, its cards from the bottom to that anchor."""
        self.draw = draw
        self.free = (1 << 4 * free_rank) - 1
        self.stock_size = len(stock)
        self.order = stock + [0] * (24 - len(stock))
        self.place = [0] * 53  # Where each stock card is in that order.
        self.urgency = [0] * 53  # Highest on the tallest pile, and at the front of the stock.
        self.beneath = [0] * 53
        self.leaving = [0] * 53  # What the key gains when a card leaves that place.
        self.bottoms = 0
        self.start = root = Node()
        root.parent, root.card, root.freed, root.key = None, 0, 0, 1 << 61
        root.up, root.laid, root.anchors, root.stock = up, laid, 0, 0
        root.passes = ANY_PASSES if passes is None or passes > ANY_PASSES else passes
        root.flipped = flipped
        for number, pile in enumerate(dealt):
            self.bottoms |= pile[0]
            self.turn_up(root, pile[len(pile) - 1])
            for place, card in enumerate(pile):
                self.urgency[index(card)] = place
                self.beneath[index(card)] = pile[place - 1] if place else 0
                self.leaving[index(card)] = 1 << 40 + 3 * number
        for place, card in enumerate(stock):
            root.stock |= card
            self.place[index(card)] = place
            self.urgency[index(card)] = 24 - place
            self.leaving[index(card)] = 1 << 16 + place
        self.find_reach(root)

    def turn_up(self, node: Node, card: int) -> None:
        if card & self.bottoms & KINGS:
            node.laid |= card
        else:
            node.anchors |= card

    def find_reach(self, node: Node) -> None:
        """Work out which stock cards can be brought to the top, in this pass and in the next."""
        # Bit n of a count is set if n cards of the current flip may have been dealt so far.
        draw, whole_flip = self.draw, (1 << self.draw) - 1
        this_count, next_count, this_pass, next_pass, on_top = 0, 1, 0, 0, 0
        for place in range(self.stock_size):
            if place == node.flipped:
                this_count, this_pass = 1, on_top
            card = self.order[place]
            if card & (node.stock | node.freed):
                this_dealt = (this_count << 1 | this_count >> draw - 1) & whole_flip
                next_dealt = (next_count << 1 | next_count >> draw - 1) & whole_flip
                if card & node.stock:
                    on_top, this_count, next_count = card, 0, 0
                this_count |= this_dealt
                next_count |= next_dealt
                this_pass |= on_top * (this_dealt & 1)
                next_pass |= on_top * (next_dealt & 1)
        node.this_pass = this_pass | on_top | (next_pass if node.passes == ANY_PASSES else 0)
        node.next_pass = next_pass

    def find_steps(self, node: Node) -> None:
        """Work out which cards can go up, and which down."""
        lendable, laid = node.freed & ~node.up, node.laid
        while True:  # Lend parents until every laid card has one. No step leaves too few.
            showing = laid | node.anchors
            one_child, two_children = either(laid) << 4 & ALL, both(laid) << 4 & ALL
            lacking = (one_child & ~either(showing)) | (two_children & ~both(showing))
            if not lacking:
                break
            lent = lendable & ~laid & lacking
            laid |= lent & ~((lent & PAIRS) << 1)
        bare = (either(showing) & ~one_child) | (both(showing) & ~two_children)
        spare = either(lendable & ~laid)
        has_empty_pile = count(node.anchors | laid & KINGS) < 7
        fits = bare >> 4 | (KINGS if has_empty_pile else 0)
        while (spare & fits) >> 4 & ~fits:  # A card also fits on a spare card that fits.
            fits |= (spare & fits) >> 4

        in_reach = node.this_pass | (node.next_pass if node.passes else 0)
        liftable = node.anchors & (bare | spare & fits) | (node.laid | lendable) & (bare | spare)
        node.ups = (other_family(node.up) << 4 | ACES) & (liftable | in_reach)
        sort_pile_tops = node.up & ~(other_family(node.up) >> 4)
        # Moving a whole pile gains only an empty pile, so it can wait until there is none.
        worth_moving = node.anchors & ~(self.bottoms if has_empty_pile else 0)
        node.downs = fits & (worth_moving | in_reach | sort_pile_tops)

    def step(self, node: Node, card: int, goes_up: bool, child: Node) -> None:
        """Make `child` the position after a step."""
        child.parent, child.card, child.key = node, card, node.key
        child.up, child.laid = node.up & ~card, node.laid & ~card
        child.anchors, child.stock = node.anchors & ~card, node.stock & ~card
        child.freed, child.passes, child.flipped = node.freed, node.passes, node.flipped
        child.this_pass, child.next_pass = node.this_pass, node.next_pass
        if card & node.anchors:
            child.key += self.leaving[index(card)]
            self.turn_up(child, self.beneath[index(card)])
        elif card & node.stock:
            child.key += self.leaving[index(card)]
            if card & self.free:
                child.freed |= card
                self.find_reach(child)
                return
            child.flipped = self.place[index(card)]
            child.passes -= 0 if card & node.this_pass else 1
            self.find_reach(child)
        elif card & node.up:
            child.key -= sort_pile_unit(card)
        if goes_up:
            child.up |= card
            child.key += sort_pile_unit(card)
        else:
            child.laid |= card & ~node.freed

    def most_urgent(self, cards: int) -> int:
        best = lowest(cards)
        while cards := cards & cards - 1:
            if self.urgency[index(lowest(cards))] > self.urgency[index(best)]:
                best = lowest(cards)
        return best

    def allows(self, steps: list[tuple[int, bool]]) -> bool:
        """Whether these steps can be played one after another."""
        node = self.start
        for card, goes_up in steps:
            self.find_steps(node)
            if not card & (node.ups if goes_up else node.downs):
                return False
            child = Node()
            self.step(node, card, goes_up, child)
            node = child
        return True

    def shortest_progress(self) -> list[tuple[int, bool]] | None:
        """The fewest steps that turn a card, play a discard or raise the score, if any do."""
        queue, seen = [self.start], {self.start.key}
        for node in queue:
            self.find_steps(node)
            for goes_up in (True, False):
                cards = node.ups if goes_up else node.downs
                while cards:
                    card, child = lowest(cards), Node()
                    cards ^= card
                    self.step(node, card, goes_up, child)
                    gains_card = card & (node.stock | node.anchors & ~self.bottoms)
                    if gains_card or count(child.up) > count(self.start.up):
                        return steps_to(child)
                    if child.key not in seen:
                        seen.add(child.key)
                        queue.append(child)
        return None


def sort_pile_unit(card: int) -> int:
    """What the key gains when this card's sort pile grows."""
    twin = 0 if card & PAIRS else 4
    colour = 0 if card & RED else 8
    return 1 << twin + colour


def steps_to(node: Node) -> list[tuple[int, bool]]:
    steps = []
    while node.parent is not None:
        steps.append((node.card, node.card & node.up != 0))
        node = node.parent
    return steps[::-1]


class Visited:
    """The positions seen, each with the stock cards that have been tried from it.

    What follows a stock card does not depend on how far the deck had been flipped before it. So
    positions that differ only in that share an entry, and a second visit tries only new cards.
    An entry is two words: the key, and those cards under the number of passes left.
    """

    def __init__(self) -> None:
        self.bits = FIRST_TABLE_BITS
        self.entries = 0
        self.words = array("Q", [0]) * (2 << self.bits)

    def visit(self, node: Node) -> int:
        """Record a position. Returns all cards if it is new, or else the untried stock cards."""
        slot, own, tried, is_seen = self.home(node.key), -1, 0, False
        while self.words[slot]:
            passes = self.words[slot + 1] >> 52
            if self.words[slot] == node.key and passes >= node.passes:
                is_seen = True
                tried |= self.words[slot + 1]
                if passes == node.passes:
                    own = slot
                else:
                    tried |= node.next_pass
            slot = (slot + 2) & ((2 << self.bits) - 1)
        untried = node.this_pass & ~tried if is_seen else ALL
        if not untried:
            return 0
        if own >= 0:
            self.words[own + 1] |= untried
            return untried
        self.words[slot], self.words[slot + 1] = node.key, node.passes << 52 | node.this_pass
        self.entries += 1
        if 2 * self.entries > 1 << self.bits:
            self.grow()
        return untried

    def home(self, key: int) -> int:
        return (key * GOLDEN & WORD) >> 64 - self.bits << 1

    def grow(self) -> None:
        old = self.words
        self.bits += 1
        self.words = array("Q", [0]) * (2 << self.bits)
        for old_slot in range(0, len(old), 2):
            if old[old_slot]:
                slot = self.home(old[old_slot])
                while self.words[slot]:
                    slot = (slot + 2) & ((2 << self.bits) - 1)
                self.words[slot], self.words[slot + 1] = old[old_slot], old[old_slot + 1]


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

    def run(self, dives: int) -> bool | None:
        """Whether there is a win, or None if so many more dives do not tell."""
        for _ in range(dives):
            self.dive()
            if self.win is not None or not self.open:
                return self.win is not None
            if len(self.open) < MOST_OPEN:
                self.open.append(self.open.pop(0))
        return None

    def steps(self) -> list[tuple[int, bool]]:
        """The steps of the win that was found."""
        assert self.win is not None
        return steps_to(self.win)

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
        if node.up == ALL:
            self.win = node
        untried = self.visited.visit(node)
        if not untried:
            return False
        self.puzzle.find_steps(node)
        safe, parent = safe_cards(node.up), node.parent
        # A second visit tries the piles' steps again, as they may lead to the new stock cards.
        wanted = untried | ~node.stock
        ups, downs = node.ups & wanted, node.downs & wanted & ~(node.up & safe)
        # A safe card in the stock is not forced up, as that regroups the flips behind it.
        if forced := ups & safe & ~node.stock | (ups | downs) & node.stock & self.puzzle.free:
            ups, downs = lowest(forced), 0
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
