# cython: language_level=3, annotation_typing=False, infer_types=False
# cython: freethreading_compatible=True
"""The paths that a player can follow without seeing a new card.

A laid card that goes up can come down again, and the other way round. Every other step is
*lasting*. Positions that differ only by steps that do not last are worth the same, and the one
of them with the most cards up, their *peak*, stands for them all.
"""

from solitaire.coach.sampling import Outlook
from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.encoding import Step


class Paths:
    """Steps from an outlook that neither move an unseen card nor depend on where one lies."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.bitboard: Bitboard = outlook.bitboard(outlook.unseen)  # Any order of them would do.
        self.start = self.bitboard.start
        self.unseen = sum(outlook.unseen)
        self.bitboard.find_steps(self.start)

    def safe_card(self) -> int:
        """A card of the piles that can go up, and that no line needs. If there is none, 0."""
        return lowest(self.safe_ups(self.start))

    def peak(self) -> tuple[Outlook, list[Step]]:
        """The peak, and the fewest steps to it."""
        best = self.start
        for node in self.nearby():
            if height(node) > height(best):
                best = node
        return self.outlook_at(best), best.steps()

    def to_new_cards(self, enough: int, most: int) -> dict[Outlook, list[Step]]:
        """Where each path that shows a card ends, and its steps. One that turns none then flips.

        `enough` positions are tried, or up to `most` while none has such a path.
        """
        found: dict[Outlook, list[Step]] = {}
        queue, seen, tried = [(self.start, 0, 0)], {identity(self.start)}, 0
        while tried < min(len(queue), enough if found else most):
            node, earlier_ups, earlier_downs = queue[tried]
            tried += 1
            if node.talon & self.unseen and not self.safe_ups(node):
                ending = self.outlook_at(self.raised(node)).after_flip()
                found.setdefault(ending, node.steps())
            for child in self.children(node):
                if not (child.anchors | child.laid) & self.unseen:
                    child = self.settled(child)
                    if (key := identity(child)) not in seen:
                        seen.add(key)
                        queue.append((child, node.ups, node.downs))
                # If a card could be turned this way one step earlier, then that step can wait.
                elif not child.card & (earlier_ups if child.card & child.up else earlier_downs):
                    found.setdefault(self.outlook_at(self.raised(child)), child.steps())
        return found

    def next_stop(self, steps: list[Step]) -> Outlook | None:
        """The position, raised, after the first lasting step, if any of them lasts."""
        node = self.start
        for card, goes_up in steps:
            node = self.child(node, card, goes_up)
            if card & (self.start.anchors | self.start.talon):
                return self.outlook_at(self.raised(node))
        return None

    def way_to(self, stop: Outlook) -> list[Step]:
        """The fewest steps to a `next_stop` of the peak."""
        for node in self.nearby():
            for child in self.children(node):
                is_lasting = child.card & (node.anchors | node.talon) != 0
                if is_lasting and self.outlook_at(self.raised(child)) == stop:
                    return child.steps()
        raise AssertionError("steps that do not last lead to the peak")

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
        """A quick stand-in for the peak. It may differ where only one of two twins can go up."""
        if (node.anchors | node.laid) & self.unseen:  # The card that was just turned plays no part.
            node.anchors &= ~self.unseen
            node.laid &= ~self.unseen
            self.bitboard.find_steps(node)
        while cards := node.ups & node.laid:
            node = self.child(node, lowest(cards), True)
        return node

    def outlook_at(self, node: Node) -> Outlook:
        outlook, anchors, stock, flipped = self.outlook, [], [], node.flipped
        for card in outlook.anchors:
            anchors.append(card & node.anchors)
        for place, card in enumerate(outlook.stock):
            if card & node.talon:
                stock.append(card)
            elif place < node.flipped:
                flipped -= 1
        passes = outlook.passes
        return Outlook(
            outlook.unseen,
            outlook.face_down,
            tuple(anchors),
            node.laid,
            node.up,
            tuple(stock),
            flipped,
            outlook.draw,
            None if passes is None else passes - (self.start.passes - node.passes),
        ).in_step()


def lowest(cards: int) -> int:
    return cards & ~(cards - 1)


def identity(node: Node) -> tuple[int, int, int]:
    return node.key, node.this_pass, node.passes


def height(node: Node) -> tuple[int, int]:
    return int.bit_count(node.up), node.up
