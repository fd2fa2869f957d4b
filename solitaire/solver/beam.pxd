cimport cython

from solitaire.solver cimport bitboard as bits
from solitaire.solver.bitboard cimport Node, Bitboard, u64

cdef int MOVE, ON_ROUTE


@cython.final
cdef class Entry:
    cdef u64 card, covered, pinned
    cdef bint goes_up
    cdef int before, moves, rank


@cython.final
cdef class Beam:
    cdef Bitboard bitboard
    cdef int[53] costs
    cdef dict route, cheapest, ranked
    cdef list kept
    cdef Node win
    cdef int fewest_moves

    @cython.locals(entry=Entry, node=Node, ranked=dict, kept=list, rank=int)
    cpdef list run(self, list route, dict costs, int width)
    @cython.locals(at_least=int, ups=u64, downs=u64, forced=u64)
    cdef expand(self, Entry entry, Node node)
    @cython.locals(showing=u64, parents=u64, children=u64)
    cdef void track_parents(self, Entry entry, Node node) noexcept
    @cython.locals(longer=Entry, card=u64, moves=int)
    cdef offer(self, Entry entry, Node node, u64 cards, bint goes_up, bint is_route)
    cdef u64 identity(self, Node node) noexcept
    cdef int in_deck(self, Node node) noexcept
    cdef int flips(self, int cards) noexcept
    @cython.locals(in_deck=int, behind=int)
    cdef int flips_to(self, u64 card, Node node) noexcept
