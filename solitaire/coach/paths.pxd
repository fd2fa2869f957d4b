# The C types of paths.py, which runs unchanged without them.

cimport cython

from solitaire.solver.bitboard cimport Node, Bitboard, u64

cdef u64 lowest(u64 cards) noexcept
cdef tuple identity(Node node)
cdef tuple height(Node node)


@cython.final
cdef class Paths:
    cdef object position
    cdef Bitboard bitboard
    cdef Node start
    cdef u64 unseen

    @cython.locals(node=Node, best=Node)
    cpdef tuple canonical(self)
    @cython.locals(
        queue=list, seen=set, tried=Py_ssize_t, node=Node, child=Node, earlier_ups=u64,
        earlier_downs=u64,
    )
    cpdef dict to_new_cards(self, Py_ssize_t enough, Py_ssize_t most)
    @cython.locals(node=Node, card=u64, goes_up=bint)
    cpdef next_stop(self, list steps)
    @cython.locals(node=Node, child=Node, is_irreversible=bint)
    cpdef list way_to(self, stop)
    @cython.locals(nodes=list, seen=set, node=Node, child=Node)
    cdef list nearby(self)
    @cython.locals(movable=u64, cards=u64, goes_up=bint, children=list)
    cdef list children(self, Node node)
    @cython.locals(child=Node)
    cdef Node child(self, Node node, u64 card, bint goes_up)
    cdef u64 safe_ups(self, Node node) noexcept
    @cython.locals(cards=u64)
    cdef Node settled(self, Node node)
    @cython.locals(cards=u64)
    cdef Node raised(self, Node node)
    @cython.locals(anchors=list, talon=list, flipped=u64, place=u64, card=u64)
    cdef position_at(self, Node node)
