# These are the C types of paths.py, which runs unchanged without them.

cimport cython

from solitaire.solver cimport bitboard as bits
from solitaire.solver.bitboard cimport Node, Bitboard, u64

cdef tuple identity(Node node)
cpdef tuple height(Node node)


@cython.final
cdef class Paths:
    cdef object position
    cdef Bitboard bitboard
    cdef Node start
    cdef u64 unseen
    cdef bint is_talon_open

    @cython.locals(best=Node)
    cpdef tuple canonical(self)
    @cython.locals(tried=Py_ssize_t, node=Node, child=Node, earlier_ups=u64, earlier_downs=u64)
    cpdef dict to_new_cards(self, Py_ssize_t most)
    @cython.locals(first=Node, node=Node, child=Node, card=u64, earlier_ups=u64, earlier_downs=u64)
    cpdef dict minimal_turns(self, Py_ssize_t positions)
    @cython.locals(node=Node, card=u64)
    cpdef bint is_legal(self, list steps)
    @cython.locals(node=Node, child=Node, card=u64, downs=u64, ups=u64)
    cpdef tuple possible_after(self, list steps)
    @cython.locals(node=Node, card=u64)
    cpdef next_stop(self, list steps)
    @cython.locals(node=Node, child=Node)
    cpdef list way_to(self, stop, bint prefers_up)
    @cython.locals(node=Node, child=Node)
    cdef list reversibly_reached(self)
    @cython.locals(movable=u64, cards=u64, goes_up=bint)
    cdef list children(self, Node node)
    @cython.locals(child=Node)
    cdef Node child(self, Node node, u64 card, bint goes_up)
    cdef bint shows_card(self, Node node) noexcept
    @cython.locals(cards=u64)
    cdef Node raised(self, Node node, bint only_safe)
    cdef end_at(self, Node node)
    @cython.locals(anchors=list, talon=list, flipped=u64, place=u64, card=u64)
    cdef position_at(self, Node node)
