from libc.stdint cimport uint8_t

from .searches cimport Match, Search, Set


cdef const Match *match_named(str name, int pack_size) except NULL
cdef int kind_of(const Search *search, Set set) noexcept nogil
cdef bint sum_to_zero(const Match *match, const uint8_t *ids, int count) noexcept nogil
