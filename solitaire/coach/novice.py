"""A simple player, who neither peeks nor plans. How often it wins a deal is the deal's level."""

from random import Random

from solitaire.board import Board
from solitaire.rules import Rules
from solitaire.solver.bitboard import Bitboard, Node
from solitaire.solver.encoding import encode

ALERTNESS = 0.9  # The chance that the novice notices a discard. This makes its games differ.
# The novice gives up after so many passes. It needs a limit, as only then does the bitboard tell
# the cards of this pass from those of the next.
MOST_PASSES = 12


class Novice:
    """A random greedy player. It moves an anchor, or else sends a card up, or else flips."""

    def __init__(self, board: Board, rules: Rules) -> None:
        passes = min(rules.passes or MOST_PASSES, MOST_PASSES)
        self.bitboard: Bitboard = encode(board, rules._replace(passes=passes))
        self.random = Random(0).random

    def wins(self) -> bool:
        """Play the board once more, with fresh luck."""
        node = self.bitboard.start
        while not node.is_won():
            self.bitboard.find_steps(node)
            card = self.any_of(node.anchors & (node.ups | node.downs))
            card = card or self.any_of(node.laid & node.ups)
            card = card or self.first_noticed(node.this_pass & (node.ups | node.downs))
            if not card and not node.passes:
                return False
            child = Node()
            self.bitboard.step(node, card, (card & node.ups) != 0, child)
            if not card:  # The step changed nothing, and the discard pile is turned over.
                child.flipped, child.passes = 0, node.passes - 1
                self.bitboard.find_reach(child)
            node = child
        return True

    def any_of(self, cards: int) -> int:
        """One of the cards, chosen evenly by reservoir sampling. With no cards, it is 0."""
        chosen, met = 0, 0
        while cards:
            met += 1
            if self.random() * met < 1:
                chosen = cards & ~(cards - 1)
            cards &= cards - 1
        return chosen

    def first_noticed(self, cards: int) -> int:
        """The first of these talon cards that a flip shows and the novice notices, or else 0."""
        for place in range(self.bitboard.talon_size):
            if self.bitboard.order[place] & cards and self.random() < ALERTNESS:
                return self.bitboard.order[place]
        return 0
