cimport cython

from solitaire.solver cimport bitboard as bits
from solitaire.solver.bitboard cimport Node, u64

cdef u64 TAG_BITS, TAG, EVERY_CARD

cdef u64 tag_of(u64 hashed) noexcept


@cython.final
cdef class TranspositionTable:
    cdef unsigned int[::1] slots
    cdef u64[::1] words
    cdef u64 entries, shift, last_slot

    cdef void allocate(self, u64 size)
    @cython.locals(
        hashed=u64, slot=u64, tag=u64, at=u64, own=u64, passes=u64, tried=u64, untried=u64,
        is_seen=bint,
    )
    cdef u64 visit(self, Node node) except? 1
    @cython.locals(hashed=u64, slot=u64)
    cdef void add(self, u64 key, u64 record) noexcept
    @cython.locals(old=u64[::1], count=u64, at=u64)
    cdef void grow(self)
