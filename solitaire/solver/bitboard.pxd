cimport cython

ctypedef unsigned long long u64

cdef u64 ONE, ALL, WORD, PAIRS, FAMILY, RED, BYTES, GOLDEN, ACES, KINGS, ANY_PASSES

cdef u64 index(u64 card) noexcept
cdef u64 hashed(u64 number) noexcept
cdef u64 lowest(u64 cards) noexcept
cdef u64 count(u64 cards) noexcept
cpdef u64 either(u64 cards) noexcept
cpdef u64 both(u64 cards) noexcept
cpdef u64 other_family(u64 cards) noexcept
@cython.locals(sorted_pairs=u64)
cpdef u64 safe_cards(u64 up) noexcept
@cython.locals(twin=u64, colour=u64)
cdef u64 sort_pile_unit(u64 card) noexcept


@cython.final
cdef class Node:
    cdef Node parent
    cdef u64 card, up, anchors, laid, talon, free, key
    cdef u64 passes, flipped, this_pass, next_pass, ups, downs, ups_left, downs_left
    cdef u64 replacing, safe

    cdef bint is_won(self) noexcept
    @cython.locals(node=Node)
    cpdef list steps(self)


@cython.final
cdef class Bitboard:
    cdef Node start
    cdef u64 draw, bottoms, talon_size
    cdef bint is_talon_open
    cdef u64[24] order
    cdef u64[4096] reaches
    cdef u64[25] before
    cdef u64[53] place, urgency, beneath, leaving

    @cython.locals(number=u64, pile=list, place=u64, card=u64, beneath=u64)
    cdef set_out(self, list dealt)
    cdef void turn_up(self, Node node, u64 card) noexcept
    @cython.locals(
        draw=u64, whole_flip=u64, place=u64, card=u64, on_top=u64, this_count=u64, next_count=u64,
        this_dealt=u64, next_dealt=u64, this_pass=u64, next_pass=u64,
    )
    cdef void deal_flips(self, Node node) noexcept
    @cython.locals(place=u64, asked=u64, at=u64)
    cdef void find_reach(self, Node node) noexcept
    cdef u64 talon_before(self, u64 card) noexcept
    @cython.locals(
        lendable=u64, laid=u64, showing=u64, one_child=u64, two_children=u64, lacking=u64, lent=u64,
        bare=u64, spare=u64, fits=u64, has_empty_pile=bint, in_reach=u64, liftable=u64,
        sort_pile_tops=u64, worth_moving=u64,
    )
    cdef void find_steps(self, Node node) noexcept
    @cython.locals(child=Node)
    cdef Node child(self, Node node, u64 card, bint goes_up)
    cdef void step(self, Node node, u64 card, bint goes_up, Node child) noexcept
    cdef void reach_after_freeing(self, Node node, Node child) noexcept
    @cython.locals(best=u64)
    cdef u64 most_urgent(self, u64 cards) noexcept
    @cython.locals(node=Node, child=Node, cards=u64, gains_card=u64, goes_up=bint)
    cpdef list shortest_progress(self)
