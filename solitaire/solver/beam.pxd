# The C types of beam.py, which runs unchanged without them.

cimport cython

from solitaire.solver cimport bitboard as bits
from solitaire.solver.bitboard cimport Node, Bitboard, u64

ctypedef long long i64

cdef i64 OWED_BY_DEALT, OWED_BY_STOCK, ON_ROUTE


@cython.final
cdef class Path:
    cdef Node before, node
    cdef u64 card, covered
    cdef bint goes_up
    cdef i64 moves, owed


@cython.final
cdef class Beam:
    cdef Bitboard bitboard
    cdef dict route, cheapest, ranked
    cdef Path best

    @cython.locals(node=Node, child=Node, card=u64, goes_up=bint)
    cdef note_route(self, list steps)
    @cython.locals(path=Path, ranked=dict, room=i64, rank=i64)
    cpdef list run(self, i64 width)
    @cython.locals(node=Node, at_least=i64)
    cdef bint keep(self, Path path) except -1
    @cython.locals(
        node=Node, showing=u64, parents=u64, ups=u64, downs=u64, forced=u64, card=u64, goes_up=bint
    )
    cdef bint extend(self, Path path) except -1
    @cython.locals(
        node=Node, longer=Path, card=u64, in_deck=i64, behind=i64, unsorted=i64, rank=i64
    )
    cdef offer(self, Path path, u64 cards, bint goes_up, bint is_on_route)
    cdef tuple state(self, Node node)
    cdef i64 in_deck(self, Node node) noexcept
    cdef i64 flips(self, i64 cards) noexcept
    cdef i64 flips_between(self, i64 in_deck, i64 wanted, i64 in_talon) noexcept
