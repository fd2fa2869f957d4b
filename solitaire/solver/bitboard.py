"""Bitboards: a Klondike position as a few sets of cards, and the move generator that works on them.

card    A card is one bit, at 4 * rank + 2 * family + twin, so a set of cards is an integer.
twins   The two cards of one rank and colour are neighbouring bits, a *pair*. A shift left by four
        takes a pair to its *parents*, which are the pair that it can lie on.
family  A family is the pairs that can lie in one run: black aces, red twos and so on, or the rest.
anchor  An anchor is a face-up card that still lies where it was dealt.
laid    A laid card is face up on a parent, or is a king in a pile of its own. Which twin it lies on
        is not recorded, as it can *hop* to the other whenever that is bare.
talon   The talon is the deck and the discard pile together. Flips are not searched: a card that
        flips can bring to the top is simply *in reach*.
step    In a step, a card goes *up* to its sort pile or *down* onto a pile. The player's moves are
        the steps, the flips and the hops.
"""

ONE = 1  # Compiled, this has 64 bits. A literal has 32, so no literal is ever shifted.
ALL = (1 << 52) - 1
WORD = (1 << 64) - 1
PAIRS = ALL // 3  # This has the lower twin of each pair.
FAMILY = ALL // 5  # This has the lower pair of each rank.
BYTES = WORD // 255  # This has the lowest bit of each byte.
RED = 0x3C3C3C3C3C3C3
ACES, KINGS = 15, 15 << 48
GOLDEN = 0x9E3779B97F4A7C15

IS_COMPILED = not __file__.endswith(".py")  # The modules are compiled all together, or none is.
ANY_PASSES = 26  # A pass that plays no card is wasted, so this many are as good as unlimited.


def index(card: int) -> int:
    """A table index for a card. Each of the first 52 powers of two leaves its own remainder."""
    return card % 53


def hashed(number: int) -> int:
    """Fibonacci hashing, whose top bits are the best. The factor is 2**64 over the golden ratio."""
    return number * GOLDEN & WORD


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
    """The cards swapped between families. This and a shift by four give the next of each suit."""
    return (cards & FAMILY) << 2 | (cards >> 2 & FAMILY)


def safe_cards(up: int) -> int:
    """Cards that no line needs as a parent, because all that could use them can go up instead.

    That holds when the other colour is sorted to within two ranks, and their own to within three.
    A child of such a card is then next for its sort pile, and so is any card on that child.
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
    talon: int
    # The key tells those four sets exactly, as changes since the start. It has four bits for each
    # sort pile, from bit 16 one for each talon card, and from bit 40 three for each pile's anchors.
    key: int
    free: int  # A relaxed game sets these talon cards free. The real game has none.
    passes: int  # So many passes are left after this one.
    flipped: int  # The deck begins at this place in the talon's first order.
    this_pass: int  # These talon cards are in reach without turning the discard pile over,
    next_pass: int  # and these after turning it over.
    ups: int  # These cards can go up,
    downs: int  # and these down,
    replacing: int  # of which these can come down only in place of a lent twin.
    ups_left: int  # The search has yet to try these of the ups,
    downs_left: int  # and these of the downs.
    safe: int  # No line needs these cards as parents.

    def is_won(self) -> bool:
        return self.up == ALL

    def steps(self) -> list[tuple[int, bool]]:
        """The steps from the start to here. Each is a card, and whether it goes up."""
        steps, node = [], self
        while node.parent is not None:
            steps.append((node.card, node.card & node.up != 0))
            node = node.parent
        return steps[::-1]


class Bitboard:
    """The move generator for one board, in the real game or in a relaxation of it.

    A relaxed game names some talon cards as `free`. Such a card is *freed* when it could be played,
    at no cost in flips. From then on it is *lent* as a parent whenever it is wanted and fits, and
    it counts in the flips or not, whichever suits. When to play it is no longer a choice, so there
    are far fewer positions.

    If a relaxed game is lost, so is the real one, because it can copy any real line. Where the
    line plays a free card, it frees the card if it has not yet, and then sends it up or lends it.
    The line's freed cards on the piles are one way to lend, and `find_steps` allows a step if any
    way does. Those still in its talon are one way to count, and `find_reach` allows every way.
    """

    def __init__(
        self,
        dealt: list[list[int]],
        laid: int,
        up: int,
        talon: list[int],
        flipped: int,
        draw: int,
        passes: int | None,
    ) -> None:
        """`dealt` has, for each pile with an anchor, its cards from the bottom to that anchor."""
        self.draw = draw
        # In an open talon every card is always in reach, so their order of leaving does not matter.
        self.is_talon_open = draw == 1 and (passes is None or passes >= ANY_PASSES)
        self.talon_size = len(talon)
        self.order = talon + [0] * (24 - len(talon))
        self.place = [0] * 53  # This has each talon card's place in that order,
        self.before = [0] * 25  # and this the talon cards that come before each place.
        self.urgency = [0] * 53  # It is highest on the tallest pile, and at the front of the talon.
        self.beneath = [0] * 53
        self.leaving = [0] * 53  # The key gains this when a card leaves where it was dealt.
        self.reaches = [0] * 4096  # This is the cache of `find_reach`.
        self.bottoms = 0
        self.start = Node()
        self.start.parent, self.start.card = None, 0
        self.start.key = ONE << 61  # This keeps it positive when cards come down from a sort pile.
        self.start.up, self.start.laid = up, laid
        self.start.anchors, self.start.talon, self.start.free = 0, 0, 0
        self.start.passes = ANY_PASSES if passes is None or passes > ANY_PASSES else passes
        self.start.flipped = flipped
        self.set_out(dealt)
        self.find_reach(self.start)

    def set_out(self, dealt: list[list[int]]) -> None:
        """Fill the tables, and put the piles and the talon in the first position."""
        for number, pile in enumerate(dealt):
            beneath = 0
            for place, card in enumerate(pile):
                if not beneath:
                    self.bottoms |= card
                self.urgency[index(card)] = place
                self.beneath[index(card)] = beneath
                self.leaving[index(card)] = ONE << 40 + 3 * number
                beneath = card
            self.turn_up(self.start, beneath)
        for place in range(self.talon_size):
            card = self.order[place]
            self.start.talon |= card
            self.place[index(card)] = place
            self.before[place + 1] = self.start.talon
            self.urgency[index(card)] = 24 - place
            self.leaving[index(card)] = ONE << 16 + place

    def turn_up(self, node: Node, card: int) -> None:
        if card & self.bottoms & KINGS:
            node.laid |= card
        else:
            node.anchors |= card

    def find_reach(self, node: Node) -> None:
        """Work out which talon cards can be brought to the top, in this pass and in the next."""
        if self.draw == 1:
            node.this_pass = node.next_pass = node.talon
            if not self.is_talon_open:  # This pass has the deck, and the top discard.
                place = node.flipped
                while place and not self.order[place - 1] & node.talon:
                    place -= 1
                node.this_pass &= ~self.before[max(place, 1) - 1]
            return
        # Many positions share a talon, so the latest answers are cached, in 1,024 slots of 4 words.
        asked = node.talon | node.flipped << 52
        at = 4 * (hashed(asked) >> 54)
        if self.reaches[at] != asked or self.reaches[at + 1] != node.free:
            self.deal_flips(node)
            self.reaches[at], self.reaches[at + 1] = asked, node.free
            self.reaches[at + 2], self.reaches[at + 3] = node.this_pass, node.next_pass
        node.this_pass, node.next_pass = self.reaches[at + 2], self.reaches[at + 3]
        if node.passes == ANY_PASSES:
            node.this_pass |= node.next_pass

    def deal_flips(self, node: Node) -> None:
        """Find the reach at draw 3 by going through the talon. A freed card may count or not."""
        # Bit n of a count is set if n cards of the current flip may have been dealt so far.
        draw, whole_flip = self.draw, (ONE << self.draw) - 1
        this_count, next_count, this_pass, next_pass, on_top = 0, 1, 0, 0, 0
        for place in range(self.talon_size):
            if place == node.flipped:
                this_count, this_pass = 1, on_top
            card = self.order[place]
            if card & (node.talon | node.free):
                this_dealt = (this_count << 1 | this_count >> draw - 1) & whole_flip
                next_dealt = (next_count << 1 | next_count >> draw - 1) & whole_flip
                if card & node.talon:
                    on_top, this_count, next_count = card, 0, 0
                this_count |= this_dealt
                next_count |= next_dealt
                this_pass |= on_top if this_dealt & 1 else 0
                next_pass |= on_top if next_dealt & 1 else 0
        node.this_pass = this_pass | on_top
        node.next_pass = next_pass

    def talon_before(self, card: int) -> int:
        return self.before[self.place[index(card)]]

    def find_steps(self, node: Node) -> None:
        """Work out which cards can go up, and which down."""
        lendable, laid = node.free & ~node.talon & ~node.up, node.laid
        # Lend parents until every laid card has one. No step leaves too few. As a child can hop, it
        # does not matter which of two twins is lent.
        while True:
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
        # Moving a whole pile gains only an empty pile, so a real line can wait until there is none.
        # A relaxed game may lose a `replacing` step by that, but it can still copy such a line.
        worth_moving = node.anchors & ~(self.bottoms if has_empty_pile else 0)
        # A card can also take the place of its lent twin. Then whether it can come down does not
        # depend on the order of the steps before it, which the prunings rely on.
        node.replacing = either(laid & ~node.laid) & ~node.free & ~node.anchors & ~fits
        node.downs = (fits | node.replacing) & (worth_moving | in_reach | sort_pile_tops)
        node.safe = safe_cards(node.up)

    def child(self, node: Node, card: int, goes_up: bool) -> Node:
        """The position after a step."""
        child = Node.__new__(Node)
        self.step(node, card, goes_up, child)
        return child

    def step(self, node: Node, card: int, goes_up: bool, child: Node) -> None:
        """Make `child` the position after a step."""
        child.parent, child.card, child.key = node, card, node.key
        child.up, child.laid = node.up & ~card, node.laid & ~card
        child.anchors, child.talon = node.anchors & ~card, node.talon & ~card
        child.free, child.passes, child.flipped = node.free, node.passes, node.flipped
        child.this_pass, child.next_pass = node.this_pass, node.next_pass
        if card & node.anchors:
            child.key += self.leaving[index(card)]
            self.turn_up(child, self.beneath[index(card)])
        elif card & node.talon:
            child.key += self.leaving[index(card)]
            child.flipped = self.place[index(card)] + 1
            if card & node.free:
                self.reach_after_freeing(node, child)
                return
            if not card & node.this_pass:
                child.passes -= 1
            self.find_reach(child)
        elif card & node.up:
            child.key -= sort_pile_unit(card)
        if goes_up:
            child.up |= card
            child.key += sort_pile_unit(card)
        else:
            child.laid |= card & ~node.free

    def reach_after_freeing(self, node: Node, child: Node) -> None:
        """Keep all that was in reach, and add what playing the freed card would bring into reach.

        What is added depends on the card alone, not on the flips before it, as the table needs.
        """
        self.find_reach(child)
        if not child.card & node.this_pass:  # A real line can play it only in a later pass.
            child.this_pass = child.next_pass if node.passes == ANY_PASSES else 0
        child.this_pass |= node.this_pass & ~child.card

    def most_urgent(self, cards: int) -> int:
        """The one of these cards that move ordering puts first."""
        best = lowest(cards)
        while cards := cards & cards - 1:
            if self.urgency[index(lowest(cards))] > self.urgency[index(best)]:
                best = lowest(cards)
        return best

    def shortest_progress(self) -> list[tuple[int, bool]] | None:
        """The fewest steps that turn a card, play a discard or raise the score, if any do."""
        queue, seen = [self.start], {self.start.key}
        for node in queue:
            self.find_steps(node)
            for goes_up in (True, False):
                cards = node.ups if goes_up else node.downs
                while cards:
                    child = self.child(node, lowest(cards), goes_up)
                    cards ^= child.card
                    gains_card = child.card & (node.talon | node.anchors & ~self.bottoms)
                    if gains_card or count(child.up) > count(self.start.up):
                        return child.steps()
                    if child.key not in seen:
                        seen.add(child.key)
                        queue.append(child)
        return None


def sort_pile_unit(card: int) -> int:
    """What the key gains when this card's sort pile grows."""
    twin = 0 if card & PAIRS else 4
    colour = 0 if card & RED else 8
    return ONE << twin + colour
