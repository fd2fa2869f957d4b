# cython: language_level=3, annotation_typing=False, infer_types=False
# cython: freethreading_compatible=True
"""A simple player, who neither peeks nor plans. How often it wins a deal is the deal's level."""

from random import Random

from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.encoding import encode

ALERTNESS = 0.9  # The chance that it plays a discard that it could. This makes its games differ.
PATIENCE = 12  # Passes. Only with a limit does a puzzle tell this pass's cards from the next's.


class Novice:
    """Moves a card from where it was dealt, or else sends one up, or else flips for one."""

    def __init__(self, board: Board, rules: Rules) -> None:
        passes = min(rules.passes or PATIENCE, PATIENCE)
        self.bitboard: Bitboard = encode(board, Rules(rules.draw, passes))
        self.random = Random(0).random

    def wins(self) -> bool:
        """Play the board once more, with fresh luck."""
        node = self.bitboard.start
        while not node.is_won():
            self.bitboard.find_steps(node)
            card = (
                self.any_of(node.anchors & (node.ups | node.downs))
                or self.any_of(node.laid & node.ups)
                or self.first_noticed(node.this_pass & (node.ups | node.downs))
            )
            if not card and not node.passes:
                return False
            child = Node()
            self.bitboard.step(node, card, card & node.ups != 0, child)
            if not card:  # The step changed nothing, and the discard pile is turned over.
                child.flipped, child.passes = 0, node.passes - 1
                self.bitboard.find_reach(child)
            node = child
        return True

    def any_of(self, cards: int) -> int:
        """One of the cards, each as likely as the next; or 0."""
        chosen, met = 0, 0
        while cards:
            met += 1
            if self.random() * met < 1:
                chosen = cards & ~(cards - 1)
            cards &= cards - 1
        return chosen

    def first_noticed(self, cards: int) -> int:
        """The first of these stock cards that flipping brings up and that is not missed; or 0."""
        for place in range(self.bitboard.talon_size):
            if self.bitboard.order[place] & cards and self.random() < ALERTNESS:
                return self.bitboard.order[place]
        return 0
