cimport cython

from solitaire.solver.bitboard cimport Node, Bitboard, u64


@cython.final
cdef class Novice:
    cdef Bitboard bitboard
    cdef object random

    @cython.locals(node=Node, child=Node, card=u64)
    cpdef bint wins(self) except -1
    @cython.locals(chosen=u64, met=u64)
    cdef u64 any_of(self, u64 cards) except? 1
    @cython.locals(place=u64)
    cdef u64 first_noticed(self, u64 cards) except? 1
