#include "common.h"

#ifdef SETCORE_X86
#include "isa/avx2.h"
#include "loops/all.h"

const Backend setcore_avx2 = BACKEND_NAMED("avx2");
#endif
