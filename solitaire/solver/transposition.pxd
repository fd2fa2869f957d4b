# The C types of transposition.py, which runs unchanged without them.

cimport cython

from solitaire.solver.bitboard cimport Node, u64

cdef u64 ONE, ALL, WORD, GOLDEN


@cython.final
cdef class TranspositionTable:
    cdef u64[::1] words
    cdef int bits
    cdef u64 entries

    @cython.locals(slot=Py_ssize_t, own=Py_ssize_t, tried=u64, untried=u64, passes=u64, is_seen=bint)
    cdef u64 visit(self, Node node) except? 1
    cdef Py_ssize_t home(self, u64 key) noexcept
    @cython.locals(old=u64[::1], old_slot=Py_ssize_t, slot=Py_ssize_t)
    cdef void grow(self)
