"""The transposition table: the positions that a search has seen, so that none is searched twice.

It is laid out as Python's own `dict` is. The entries lie one after another, and a small hash table
with linear probing holds their numbers. A search waits mostly for memory, so small is fast.
"""

from array import array

from solitaire.solver import bitboard as bits
from solitaire.solver.bitboard import Node

FIRST_SLOTS = 1024  # A table starts small, so that a small search costs little.
# A slot's low bits are a tag from the hash, so that most other positions' entries are never read.
TAG_BITS, TAG = 8, 255  # That leaves 24 bits, which can number 16 million entries.
EVERY_CARD = (1 << 52) - 1


class TranspositionTable:
    """The positions seen, each with the talon cards that have been tried from it.

    What follows a talon card does not depend on how far the deck had been flipped before it. So
    positions that differ only in that share an entry, and a second visit tries only new cards.
    A visit with more passes left stands for one with fewer. It could turn the discard pile over and
    still have as many, so it has tried the next pass's cards, but not all of this one's.
    An entry is two words: the key, and the cards tried with the passes left in the bits above them.
    """

    def __init__(self) -> None:
        self.allocate(FIRST_SLOTS)

    def allocate(self, size: int) -> None:
        """Make an empty table of so many slots, with room for half as many entries."""
        self.entries = 0
        self.shift, self.last_slot = 64 - bits.count(size - 1), size - 1
        self.slots = array("I", [0]) * size
        self.words = array("Q", [0]) * size

    def visit(self, node: Node) -> int:
        """Record a position. Return all cards if it is new, or else the untried talon cards."""
        hashed = bits.hashed(node.key)
        slot, tag = hashed >> self.shift, tag_of(hashed)
        own, tried, is_seen = 0, 0, False
        while self.slots[slot]:
            at = self.slots[slot] >> TAG_BITS << 1
            if self.slots[slot] & TAG == tag and self.words[at] == node.key:
                passes = self.words[at + 1] >> 52
                if passes == node.passes:
                    own, tried, is_seen = at + 1, tried | self.words[at + 1], True
                elif passes > node.passes:
                    tried, is_seen = tried | self.words[at + 1] | node.next_pass, True
            slot = slot + 1 & self.last_slot
        untried = node.this_pass & ~tried if is_seen else EVERY_CARD
        if own:
            self.words[own] |= untried
        elif untried:
            self.add(node.key, node.passes << 52 | node.this_pass)
            if 2 * self.entries > self.last_slot:
                self.grow()
        return untried

    def add(self, key: int, record: int) -> None:
        hashed = bits.hashed(key)
        slot = hashed >> self.shift
        while self.slots[slot]:
            slot = slot + 1 & self.last_slot
        self.slots[slot] = self.entries << TAG_BITS | tag_of(hashed)
        self.words[2 * self.entries], self.words[2 * self.entries + 1] = key, record
        self.entries += 1

    def grow(self) -> None:
        old, count = self.words, self.entries
        self.allocate(2 * len(self.slots))
        for at in range(count):
            self.add(old[2 * at], old[2 * at + 1])


def tag_of(hashed: int) -> int:
    """A tag is never 0, which marks an empty slot."""
    return hashed >> 32 & TAG | 1
