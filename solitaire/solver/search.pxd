cimport cython

from solitaire.solver.pruning cimport Pruner
from solitaire.solver.bitboard cimport Node, Bitboard, u64

cdef long long DIVE, MOST_OPEN


@cython.final
cdef class Search:
    cdef Bitboard bitboard
    cdef Pruner pruner
    cdef u64[52] guide
    cdef Py_ssize_t guide_length
    cdef Node root, win
    cdef list open
    cdef readonly long long positions

    @cython.locals(node=Node)
    cdef void follow(self, Search guide) noexcept
    @cython.locals(limit=cython.longlong)
    cpdef object run(self, long long positions)
    cpdef list steps(self)
    @cython.locals(node=Node, child=Node, limit=cython.longlong)
    cdef void dive(self)
    cdef bint enter(self, Node node) except -1
    @cython.locals(ups=u64, downs=u64, cards=u64, card=u64, goes_up=bint)
    cdef void take_step(self, Node node, Node child) noexcept
    @cython.locals(at=Py_ssize_t)
    cdef u64 guided_card(self, u64 cards) noexcept
