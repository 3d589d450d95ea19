#include "../backend.h"

#ifdef SETCORE_X86
#include "../isa/avx2.h"
#include "../matches/quad.h"
#include "../loops/lanes.h"

const Lanes setcore_avx2_quad = THESE_LANES;
#endif
