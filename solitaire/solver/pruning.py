"""Dominances: the steps that a search may leave out, and why no win is lost by that.

"Unwinnable" rests on these arguments. Each shows that a real line which takes a step that is left
out can be changed into one, no longer, which does not. A relaxed game may lose wins of its own by
them, but it keeps a copy of some real win if there is one, and that is all that is asked of it.
"""

from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.transposition import TranspositionTable


class Pruner:
    """Narrows a position's `ups` and `downs` to its `ups_left` and `downs_left`."""

    def __init__(self, bitboard: Bitboard, plain: bool) -> None:
        """The `plain` search never uses the dominances that hold only at draw 1."""
        self.bitboard = bitboard
        self.table = TranspositionTable()
        self.is_talon_open = not plain and self.bitboard.is_talon_open
        self.is_draw_one = not plain and self.bitboard.draw == 1

    def choose_steps(self, node: Node) -> bool:
        """Set the steps to try from a position, and return whether there are any."""
        parent = node.parent
        if self.is_talon_open and parent is not None and node.card & parent.talon & node.laid:
            self.list_steps(node)
            self.keep_what_uses_the_card(node, parent)
            return node.ups_left | node.downs_left != 0

        untried = self.table.visit(node)
        if not untried:
            return False
        self.list_steps(node)
        if forced := self.forced_cards(node):
            node.ups_left, node.downs_left = forced & ~(forced - 1), 0
            return True
        # A second visit tries the piles' steps again, as they may lead to the new talon cards.
        self.drop(node, node.talon & ~untried)
        if self.is_draw_one:
            self.stop_at_a_safe_card(node)
        if parent is not None:
            if node.card & parent.talon & ~node.free and not self.is_talon_open:
                self.drop_what_could_have_come_first(node, parent)
            elif node.card & (parent.up | parent.laid):
                self.drop(node, node.card)  # Its only step would take the last one back.
        return node.ups_left | node.downs_left != 0

    def list_steps(self, node: Node) -> None:
        """List every step but a safe card's way down, as no line needs that card as a parent."""
        self.bitboard.find_steps(node)
        node.ups_left, node.downs_left = node.ups, node.downs & ~(node.up & node.safe)

    def drop(self, node: Node, cards: int) -> None:
        node.ups_left &= ~cards
        node.downs_left &= ~cards

    def forced_cards(self, node: Node) -> int:
        """Cards with a step that can do no harm, so that no other need be tried.

        A safe card goes up, and a line that would lay a card on it sends that card up instead. But
        taking one from the talon regroups the flips, or skips the cards before it, unless the
        talon is open. A free card is freed at once. At draw 3 with limited passes that is no
        dominance, but the copy of a real line loses nothing, as all that was in reach stays so.
        """
        safe = node.safe if self.is_talon_open else node.safe & ~node.talon
        return node.ups & safe | (node.ups | node.downs) & node.talon & node.free

    def stop_at_a_safe_card(self, node: Node) -> None:
        """At draw 1, never flip past a safe card that can go up.

        A line that does has it on top on the way, and can send it up there. With one card to a
        flip, every other card stays in reach as it was.
        """
        if safe := node.ups & node.safe & node.this_pass:
            first = self.bitboard.most_urgent(safe)
            on_the_way = self.bitboard.talon_before(first) & node.this_pass
            self.drop(node, node.talon & ~on_the_way & ~first)
            node.downs_left &= ~first

    def drop_what_could_have_come_first(self, node: Node, parent: Node) -> None:
        """After a talon card, drop the steps on the piles that were open before it.

        Such a step and then the talon card reach the same position, with the deck at the same
        place. Moved back past every talon card in this way, the step is tried, and this rule never
        drops the talon cards that follow it. That needs the parent to have tried more than one
        step, so the rule is not used after a card that may have been forced.
        """
        node.ups_left &= node.talon | ~parent.ups
        node.downs_left &= node.talon | ~parent.downs

    def keep_what_uses_the_card(self, node: Node, parent: Node) -> None:
        """After a card came down from an open talon, keep only the steps that it made possible.

        It is always in reach, so a line can leave it there until the step that needs it. A step
        needs one more parent at most, and that parent one more, so such cards come in one chain.
        A card that could only replace its lent twin may be the next link, now beside that twin.
        The position is not recorded as seen, since another way to it may need its other steps.
        """
        node.ups_left &= ~parent.ups
        node.downs_left &= ~parent.downs | parent.replacing
