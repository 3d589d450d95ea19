#include "../backend.h"

#ifdef SETCORE_X86
#include "../isa/avx512.h"
#include "../matches/set.h"
#include "../loops/lanes.h"

const Lanes setcore_avx512_set = THESE_LANES;
#endif
