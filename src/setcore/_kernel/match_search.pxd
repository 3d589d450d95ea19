from libc.stdint cimport uint8_t

from .searches cimport Match, Search, Set


cdef const Match *match_for(str name, int radix, int attribute_count) except NULL
cdef int third_of(int a, int b) noexcept nogil
cdef int kind_of(const Search *search, Set set) noexcept nogil
cdef bint sum_to_zero(const Match *match, const uint8_t *ids, int count) noexcept nogil
