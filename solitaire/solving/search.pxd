# The C types of search.py, which runs unchanged without them.

cimport cython

from solitaire.solving.puzzle cimport Node, Puzzle, u64
from solitaire.solving.visited cimport Visited

cdef long long DIVE, MOST_OPEN


@cython.final
cdef class Search:
    cdef Puzzle puzzle
    cdef Visited visited
    cdef Node win
    cdef list open
    cdef readonly long long positions

    @cython.locals(limit=cython.longlong)
    cpdef object run(self, long long positions)
    cpdef list steps(self)
    @cython.locals(node=Node, child=Node, limit=cython.longlong)
    cdef void dive(self)
    @cython.locals(parent=Node, untried=u64, wanted=u64, safe=u64, forced=u64, ups=u64, downs=u64)
    cdef bint enter(self, Node node) except -1
    @cython.locals(ups=u64, downs=u64, cards=u64, card=u64, goes_up=bint)
    cdef void take_step(self, Node node, Node child) noexcept
