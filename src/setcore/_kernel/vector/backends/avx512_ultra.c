#include "../backend.h"

#ifdef SETCORE_X86
#include "../isa/avx512.h"
#include "../matches/ultra.h"
#include "../loops/lanes.h"

const Lanes setcore_avx512_ultra = THESE_LANES;
#endif
