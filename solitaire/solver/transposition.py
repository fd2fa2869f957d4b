# cython: language_level=3, annotation_typing=False, infer_types=False
# cython: freethreading_compatible=True
# cython: boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The table of positions that a search has seen."""

from array import array

from solitaire.solver.bitboard import Node

ONE = 1
ALL = (1 << 52) - 1
WORD = (1 << 64) - 1
GOLDEN = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio: it spreads keys over the table.
FIRST_TABLE_BITS = 8  # A table starts at 4 kB, so that a small search costs little.


class TranspositionTable:
    """The positions seen, each with the talon cards that have been tried from it.

    What follows a talon card does not depend on how far the deck had been flipped before it. So
    positions that differ only in that share an entry, and a second visit tries only new cards.
    A visit with more passes left stands for one with fewer. It could also turn the discard pile
    over and still have as many, so it has tried the next pass's cards, but not the rest of this.
    An entry is two words: the key, and those cards under the number of passes left.
    """

    def __init__(self) -> None:
        self.bits = FIRST_TABLE_BITS
        self.entries = 0
        self.words = array("Q", [0]) * (2 * ONE << self.bits)

    def visit(self, node: Node) -> int:
        """Record a position. Returns all cards if it is new, or else the untried talon cards."""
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
            slot = (slot + 2) & ((2 * ONE << self.bits) - 1)
        untried = node.this_pass & ~tried if is_seen else ALL
        if not untried:
            return 0
        if own >= 0:
            self.words[own + 1] |= untried
            return untried
        self.words[slot], self.words[slot + 1] = node.key, node.passes << 52 | node.this_pass
        self.entries += 1
        if 2 * self.entries > ONE << self.bits:
            self.grow()
        return untried

    def home(self, key: int) -> int:
        return (key * GOLDEN & WORD) >> 64 - self.bits << 1

    def grow(self) -> None:
        old = self.words
        self.bits += 1
        self.words = array("Q", [0]) * (2 * ONE << self.bits)
        for old_slot in range(0, len(old), 2):
            if old[old_slot]:
                slot = self.home(old[old_slot])
                while self.words[slot]:
                    slot = (slot + 2) & ((2 * ONE << self.bits) - 1)
                self.words[slot], self.words[slot + 1] = old[old_slot], old[old_slot + 1]
