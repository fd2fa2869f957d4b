# cython: language_level=3, annotation_typing=False, infer_types=False
# cython: freethreading_compatible=True
"""The paths that a player can follow without seeing a new card.

A laid card that goes up can come down again, and the other way round. Every other step is
irreversible. Positions that differ only by reversible steps are worth the same, and the one of
them with the most cards up, the *canonical* position, stands for them all.
"""

from solitaire.coach.information_set import InformationSet
from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.encoding import Step


class Paths:
    """Steps from an position that neither move an unseen card nor depend on where one lies."""

    def __init__(self, position: InformationSet) -> None:
        self.position = position
        self.bitboard: Bitboard = position.determinized(position.unseen)  # Any order would do.
        self.start = self.bitboard.start
        self.unseen = sum(position.unseen)
        self.bitboard.find_steps(self.start)

    def safe_card(self) -> int:
        """A card of the piles that can go up, and that no line needs. If there is none, 0."""
        return lowest(self.safe_ups(self.start))

    def canonical(self) -> tuple[InformationSet, list[Step]]:
        """The canonical, and the fewest steps to it."""
        best = self.start
        for node in self.nearby():
            if height(node) > height(best):
                best = node
        return self.position_at(best), best.steps()

    def to_new_cards(self, enough: int, most: int) -> dict[InformationSet, list[Step]]:
        """Where each path that shows a card ends, and its steps. One that turns none then flips.

        `enough` positions are tried, or up to `most` while none has such a path.
        """
        found: dict[InformationSet, list[Step]] = {}
        queue, seen, tried = [(self.start, 0, 0)], {identity(self.start)}, 0
        while tried < min(len(queue), enough if found else most):
            node, earlier_ups, earlier_downs = queue[tried]
            tried += 1
            if node.talon & self.unseen and not self.safe_ups(node):
                ending = self.position_at(self.raised(node)).after_flip()
                found.setdefault(ending, node.steps())
            for child in self.children(node):
                if not (child.anchors | child.laid) & self.unseen:
                    child = self.settled(child)
                    if (key := identity(child)) not in seen:
                        seen.add(key)
                        queue.append((child, node.ups, node.downs))
                # If a card could be turned this way one step earlier, then that step can wait.
                elif not child.card & (earlier_ups if child.card & child.up else earlier_downs):
                    found.setdefault(self.position_at(self.raised(child)), child.steps())
        return found

    def next_stop(self, steps: list[Step]) -> InformationSet | None:
        """The position, raised, after the first lasting step, if any of them lasts."""
        node = self.start
        for card, goes_up in steps:
            node = self.child(node, card, goes_up)
            if card & (self.start.anchors | self.start.talon):
                return self.position_at(self.raised(node))
        return None

    def way_to(self, stop: InformationSet) -> list[Step]:
        """The fewest steps to a `next_stop` of the canonical."""
        for node in self.nearby():
            for child in self.children(node):
                is_irreversible = child.card & (node.anchors | node.talon) != 0
                if is_irreversible and self.position_at(self.raised(child)) == stop:
                    return child.steps()
        raise AssertionError("steps that do not last lead to the canonical")

    def nearby(self) -> list[Node]:
        """The positions that steps which do not last can reach, the nearest first."""
        nodes, seen = [self.start], {self.start.key}
        for node in nodes:
            for child in self.children(node):
                if child.card & (node.laid | node.up) and child.key not in seen:
                    seen.add(child.key)
                    nodes.append(child)
        return nodes

    def children(self, node: Node) -> list[Node]:
        """The positions one step on. Safe cards stay up."""
        movable = ~self.unseen & ~(node.up & node.safe)
        if node.talon & self.unseen:  # The discards under the top one are a whole deck away.
            movable &= ~node.talon | node.this_pass
        children = []
        for goes_up in (True, False):
            cards = movable & (node.ups if goes_up else node.downs)
            while cards:
                children.append(self.child(node, lowest(cards), goes_up))
                cards ^= lowest(cards)
        return children

    def child(self, node: Node, card: int, goes_up: bool) -> Node:
        child = Node()
        self.bitboard.step(node, card, goes_up, child)
        self.bitboard.find_steps(child)
        return child

    def safe_ups(self, node: Node) -> int:
        return node.ups & node.safe & ~node.talon

    def settled(self, node: Node) -> Node:
        """The position once the safe laid cards have gone up."""
        while cards := self.safe_ups(node) & node.laid:
            node = self.child(node, lowest(cards), True)
        return node

    def raised(self, node: Node) -> Node:
        """A quick stand-in for the canonical position. It may differ if twins compete to go up."""
        if (node.anchors | node.laid) & self.unseen:  # The card that was just turned plays no part.
            node.anchors &= ~self.unseen
            node.laid &= ~self.unseen
            self.bitboard.find_steps(node)
        while cards := node.ups & node.laid:
            node = self.child(node, lowest(cards), True)
        return node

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
        return InformationSet(
            position.unseen,
            position.face_down,
            tuple(anchors),
            node.laid,
            node.up,
            tuple(talon),
            flipped,
            position.draw,
            None if passes is None else passes - (self.start.passes - node.passes),
        ).normalized()


def lowest(cards: int) -> int:
    return cards & ~(cards - 1)


def identity(node: Node) -> tuple[int, int, int]:
    return node.key, node.this_pass, node.passes


def height(node: Node) -> tuple[int, int]:
    return int.bit_count(node.up), node.up
