"""The paths that a player can follow from an information set without seeing a new card.

A *step* sends one card up to its sort pile or down onto a pile, and leaves the flips unsaid. A laid
card that goes up can come down again, and the other way round, so those steps are reversible. A
step that moves an anchor or a talon card is irreversible. A position is *raised* once its laid
cards have gone up where they can, and a path's *stop* is the raised one after its first
irreversible step.

Positions that differ only by reversible steps are worth the same. The one with the most cards up is
*canonical*, and stands for them all. A card is *safe* if no win needs it as a parent, so that it
may as well go up and stay there.
"""

from solitaire.coach.information_set import InformationSet
from solitaire.solver import bitboard as bits
from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.encoding import Step

ENOUGH = 500  # Listing paths stops after this many positions, as longer ones are rarely chosen.


class Paths:
    """Searches from one position, by steps that neither move an unseen card nor depend on one."""

    def __init__(self, position: InformationSet) -> None:
        self.position = position
        self.bitboard: Bitboard = position.determinized(position.unseen)  # Any order would do.
        self.start = self.bitboard.start
        self.unseen = sum(position.unseen)
        self.is_talon_open = position.is_talon_open
        self.bitboard.find_steps(self.start)

    def ups(self, only_safe: bool) -> int:
        """Find the cards that can go up, from the piles or the talon."""
        return self.start.ups & self.start.safe if only_safe else self.start.ups

    def in_reach(self) -> int:
        """Find the talon cards that are known, and that flipping alone brings to the top."""
        later = self.start.next_pass if self.start.passes else 0
        return (self.start.this_pass | later) & ~self.unseen

    def canonical(self) -> tuple[InformationSet, list[Step]]:
        """Find the canonical position, and the fewest steps to it."""
        best = max(self.reversibly_reached(), key=height)
        return self.position_at(best), best.steps()

    def to_new_cards(self, most: int) -> dict[InformationSet, list[Step]]:
        """List the paths that show a card, shortest first, keyed by the positions that they end in.

        A path ends by turning a card over, or else with a flip towards the talon's unseen cards.
        The search tries `ENOUGH` positions, or up to `most` while it has found no path.
        """
        found: dict[InformationSet, list[Step]] = {}
        queue, seen, tried = [(self.start, 0, 0)], {identity(self.start)}, 0
        can_flip_to_unseen = self.position.can_flip_to_unseen
        while tried < min(len(queue), ENOUGH if found else most):
            node, earlier_ups, earlier_downs = queue[tried]
            tried += 1
            # A path may end with a flip, but not while a safe card of the piles can go up.
            if can_flip_to_unseen and not node.ups & node.safe & ~node.talon:
                found.setdefault(self.end_at(node).after_flip(), node.steps())
            for child in self.children(node):
                if not self.shows_card(child):
                    child = self.raised(child, True)
                    if (key := identity(child)) not in seen:
                        seen.add(key)
                        queue.append((child, node.ups, node.downs))
                # If a card could be turned this way one step earlier, then that step can wait.
                elif not child.card & (earlier_ups if child.card & child.up else earlier_downs):
                    found.setdefault(self.end_at(child), child.steps())
        return found

    def minimal_turns(self, positions: int) -> dict[InformationSet, list[Step]]:
        """List the paths that turn a card, as `to_new_cards` does, but for an open talon.

        A talon card can then wait until it is needed. So a path is dominated, and left out, if
        another turns the same card with only some of its irreversible steps.
        """
        first = self.raised(self.start, False)
        turns: dict[int, Node] = {}  # The key is the set of cards that a path moves irreversibly.
        queue, seen, tried = [(first, 0, 0)], {first.key}, 0
        while tried < min(len(queue), positions):
            node, earlier_ups, earlier_downs = queue[tried]
            tried += 1
            for child in self.children(node):
                card = child.card
                if card & (earlier_ups if card & child.up else earlier_downs):
                    continue
                if self.shows_card(child):
                    moved = (first.talon | first.anchors) & ~(child.talon | child.anchors)
                    turns.setdefault(moved, child)
                elif card & node.talon & child.laid:
                    # The card came down for a purpose, so only the steps that it allows may follow.
                    queue.append((child, node.ups, node.downs))
                else:
                    child = self.raised(child, True)
                    if child.key not in seen:
                        seen.add(child.key)
                        queue.append((child, 0, 0))
        found = {}
        for moved, node in turns.items():
            if not has_proper_subset(moved, turns):
                found[self.end_at(node)] = node.steps()
        return found

    def is_legal(self, steps: list[Step]) -> bool:
        node = self.start
        for card, goes_up in steps:
            if not card & (node.ups if goes_up else node.downs):
                return False
            node = self.child(node, card, goes_up)
        return True

    def possible_after(self, steps: list[Step]) -> tuple[int, int]:
        """Find the cards that could go down, and up, after some or all of these steps in order."""
        nodes, downs, ups = {identity(self.start): self.start}, self.start.downs, self.start.ups
        for card, goes_up in steps:
            for node in list(nodes.values()):
                if card & (node.ups if goes_up else node.downs):
                    child = self.child(node, card, goes_up)
                    nodes[identity(child)] = child
                    downs, ups = downs | child.downs, ups | child.ups
        return downs, ups

    def next_stop(self, steps: list[Step]) -> InformationSet | None:
        """Find the stop of a path, if it has an irreversible step."""
        node = self.start
        for card, goes_up in steps:
            node = self.child(node, card, goes_up)
            if card & (self.start.anchors | self.start.talon):
                return self.end_at(node)
        return None

    def way_to(self, stop: InformationSet, prefers_up: bool) -> list[Step]:
        """Find the fewest steps to a `next_stop` of the canonical position.

        If the last card may as well go up as down, `prefers_up` settles which it does.
        """
        for node in self.reversibly_reached():
            children = self.children(node)
            for child in reversed(children) if prefers_up else children:
                if child.card & (node.anchors | node.talon) and self.end_at(child) == stop:
                    return child.steps()
        raise AssertionError("reversible steps lead to the canonical position")

    def reversibly_reached(self) -> list[Node]:
        """List the positions that reversible steps lead to, the nearest first."""
        nodes, seen = [self.start], {self.start.key}
        for node in nodes:
            for child in self.children(node):
                if child.card & (node.laid | node.up) and child.key not in seen:
                    seen.add(child.key)
                    nodes.append(child)
        return nodes

    def children(self, node: Node) -> list[Node]:
        """List the positions one step on, with the steps down first. Safe cards stay up."""
        movable = ~self.unseen & ~(node.up & node.safe)
        if node.talon & self.unseen:  # The next pass lies beyond the unseen cards.
            movable &= ~node.talon | node.this_pass
        children = []
        for goes_up in (False, True):
            cards = movable & (node.ups if goes_up else node.downs)
            while cards:
                children.append(self.child(node, bits.lowest(cards), goes_up))
                cards ^= bits.lowest(cards)
        return children

    def child(self, node: Node, card: int, goes_up: bool) -> Node:
        child = Node.__new__(Node)
        self.bitboard.step(node, card, goes_up, child)
        self.bitboard.find_steps(child)
        return child

    def shows_card(self, node: Node) -> bool:
        return ((node.anchors | node.laid) & self.unseen) != 0

    def raised(self, node: Node, only_safe: bool) -> Node:
        """Send the laid cards up, and the talon's safe cards too where that can cost nothing.

        This is a quick stand-in for the canonical position. The two can differ where only one of
        two twins can go up.
        """
        while True:
            cards = node.laid & node.safe if only_safe else node.laid
            if self.is_talon_open:
                cards |= node.talon & node.safe
            if not node.ups & cards:
                return node
            node = self.child(node, bits.lowest(node.ups & cards), True)

    def end_at(self, node: Node) -> InformationSet:
        """Find the raised position, in which a card that has just been turned plays no part."""
        if self.shows_card(node):
            node.anchors &= ~self.unseen
            node.laid &= ~self.unseen
            self.bitboard.find_steps(node)
        return self.position_at(self.raised(node, False))

    def position_at(self, node: Node) -> InformationSet:
        position, anchors, talon, flipped = self.position, [], [], node.flipped
        for card in position.anchors:
            anchors.append(card & node.anchors)
        for place, card in enumerate(position.talon):
            if not card or card & node.talon:
                talon.append(card)
            elif place < node.flipped:
                flipped -= 1
        passes = position.passes
        passes = None if passes is None else passes - (self.start.passes - node.passes)
        piles = position._replace(anchors=tuple(anchors), laid=node.laid, up=node.up)
        return piles._replace(talon=tuple(talon), flipped=flipped, passes=passes).normalized()


def has_proper_subset(cards: int, sets: dict[int, Node]) -> bool:
    return any(other != cards and not other & ~cards for other in sets)


def identity(node: Node) -> tuple[int, int, int]:
    return node.key, node.this_pass, node.passes


def height(node: Node) -> tuple[int, int]:
    """Order positions by how many cards are up. The cards themselves break ties."""
    return int.bit_count(node.up), node.up
