from .searches cimport Match, Search, Set


cdef const Match *match_named(str name, int pack_size) except NULL
cdef int kind_of(const Search *search, Set set) noexcept nogil
