cimport cython

from solitaire.solver.bitboard cimport Node, Bitboard, u64
from solitaire.solver.transposition cimport TranspositionTable


@cython.final
cdef class Pruner:
    cdef Bitboard bitboard
    cdef TranspositionTable table
    cdef bint is_talon_open, is_draw_one

    @cython.locals(parent=Node, untried=u64, forced=u64)
    cdef bint choose_steps(self, Node node) except -1
    cdef void list_steps(self, Node node) noexcept
    cdef void drop(self, Node node, u64 cards) noexcept
    @cython.locals(safe=u64)
    cdef u64 forced_cards(self, Node node) noexcept
    @cython.locals(safe=u64, first=u64, on_the_way=u64)
    cdef void stop_at_a_safe_card(self, Node node) noexcept
    cdef void drop_what_could_have_come_first(self, Node node, Node parent) noexcept
    cdef void keep_what_uses_the_card(self, Node node, Node parent) noexcept
