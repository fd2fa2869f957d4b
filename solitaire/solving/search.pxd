# The C types of search.py, which runs unchanged without them.

cimport cython

ctypedef unsigned long long u64

cdef u64 ALL, WORD, PAIRS, FAMILY, RED, BYTES, ACES, KINGS, GOLDEN, ANY_PASSES
cdef long long DIVE, MOST_OPEN

cdef u64 index(u64 card) noexcept
cdef u64 lowest(u64 cards) noexcept
cdef u64 count(u64 cards) noexcept
cdef u64 either(u64 cards) noexcept
cdef u64 both(u64 cards) noexcept
cdef u64 other_family(u64 cards) noexcept
cdef u64 safe_cards(u64 up) noexcept
@cython.locals(twin=u64, colour=u64)
cdef u64 sort_pile_unit(u64 card) noexcept
cdef list steps_to(Node node)


@cython.final
@cython.no_gc
@cython.freelist(256)
cdef class Node:
    cdef Node parent
    cdef u64 card, up, anchors, laid, stock, freed, key
    cdef u64 passes, flipped, this_pass, next_pass, ups, downs, ups_left, downs_left


@cython.final
cdef class Puzzle:
    cdef Node start
    cdef u64 draw, free, bottoms, stock_size
    cdef u64[24] order
    cdef u64[53] place, urgency, beneath, leaving

    cdef void turn_up(self, Node node, u64 card) noexcept
    @cython.locals(
        draw=u64, whole_flip=u64, place=u64, card=u64, on_top=u64, this_count=u64, next_count=u64,
        this_dealt=u64, next_dealt=u64, this_pass=u64, next_pass=u64,
    )
    cdef void find_reach(self, Node node) noexcept
    @cython.locals(
        lendable=u64, laid=u64, showing=u64, one_child=u64, two_children=u64, lacking=u64, lent=u64,
        bare=u64, spare=u64, fits=u64, in_reach=u64, liftable=u64,
        sort_pile_tops=u64, worth_moving=u64,
    )
    cdef void find_steps(self, Node node) noexcept
    cdef void step(self, Node node, u64 card, bint goes_up, Node child) noexcept
    @cython.locals(best=u64)
    cdef u64 most_urgent(self, u64 cards) noexcept
    @cython.locals(node=Node, card=u64)
    cpdef bint allows(self, list steps)
    @cython.locals(node=Node, child=Node, card=u64, cards=u64)
    cpdef list shortest_progress(self)


@cython.final
cdef class Visited:
    cdef u64[::1] words
    cdef int bits
    cdef long long entries

    @cython.locals(slot=Py_ssize_t, own=Py_ssize_t, tried=u64, untried=u64, passes=u64, is_seen=bint)
    cdef u64 visit(self, Node node) except? 1
    cdef Py_ssize_t home(self, u64 key) noexcept
    @cython.locals(old=u64[::1], old_slot=Py_ssize_t, slot=Py_ssize_t)
    cdef void grow(self)


@cython.final
cdef class Search:
    cdef Puzzle puzzle
    cdef Visited visited
    cdef Node win
    cdef list open
    cdef readonly long long positions

    @cython.locals(node=Node, child=Node, limit=cython.longlong)
    cdef void dive(self)
    @cython.locals(parent=Node, untried=u64, wanted=u64, safe=u64, forced=u64, ups=u64, downs=u64)
    cdef bint enter(self, Node node) except -1
    @cython.locals(ups=u64, downs=u64, cards=u64, card=u64, goes_up=bint)
    cdef void take_step(self, Node node, Node child) noexcept
