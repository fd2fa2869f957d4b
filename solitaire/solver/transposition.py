"""The transposition table: the positions that a search has seen, so that none is searched twice.

It is laid out as Python's own `dict` is. The entries lie one after another, and a small hash table
with linear probing holds their numbers. A search waits mostly for memory, so small is fast.
"""

from array import array

from solitaire.solver.bitboard import Node

ONE = 1
ALL = (1 << 52) - 1
WORD = (1 << 64) - 1
GOLDEN = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio: it spreads keys over the table.
FIRST_BITS = 10  # A table starts with 1,024 slots, so that a small search costs little.
# A slot's low bits are a tag from the hash, so that most other positions' entries are never read.
TAG_BITS, TAG = 8, 255


class TranspositionTable:
    """The positions seen, each with the talon cards that have been tried from it.

    What follows a talon card does not depend on how far the deck had been flipped before it. So
    positions that differ only in that share an entry, and a second visit tries only new cards.
    A visit with more passes left stands for one with fewer. It could also turn the discard pile
    over and still have as many, so it has tried the next pass's cards, but not the rest of this.
    An entry is two words: the key, and those cards under the number of passes left.
    """

    def __init__(self) -> None:
        self.allocate(FIRST_BITS)

    def allocate(self, bits: int) -> None:
        """Make an empty table of 2**bits slots, with room for half as many entries."""
        self.entries = 0
        self.shift, self.last_slot = 64 - bits, (ONE << bits) - 1
        self.slots = array("I", [0]) * (ONE << bits)
        self.words = array("Q", [0]) * (ONE << bits)

    def visit(self, node: Node) -> int:
        """Record a position. Return all cards if it is new, or else the untried talon cards."""
        hashed = node.key * GOLDEN & WORD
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
        untried = node.this_pass & ~tried if is_seen else ALL
        if own:
            self.words[own] |= untried
        elif untried:
            self.add(node.key, node.passes << 52 | node.this_pass)
            if 2 * self.entries > self.last_slot:
                self.grow()
        return untried

    def add(self, key: int, record: int) -> None:
        hashed = key * GOLDEN & WORD
        slot = hashed >> self.shift
        while self.slots[slot]:
            slot = slot + 1 & self.last_slot
        self.slots[slot] = self.entries << TAG_BITS | tag_of(hashed)
        self.words[2 * self.entries], self.words[2 * self.entries + 1] = key, record
        self.entries += 1

    def grow(self) -> None:
        old, count = self.words, self.entries
        self.allocate(64 - self.shift + 1)
        for at in range(count):
            self.add(old[2 * at], old[2 * at + 1])


def tag_of(hashed: int) -> int:
    """A tag is never 0, which marks an empty slot."""
    return hashed >> 32 & TAG | 1
