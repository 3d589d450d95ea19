#include "../backend.h"

#ifdef SETCORE_X86
#include "../isa/avx2.h"
#include "../matches/ultra.h"
#include "../loops/lanes.h"

const Lanes setcore_avx2_ultra = THESE_LANES;
#endif
