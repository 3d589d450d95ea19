#include "common.h"

#ifdef SETCORE_X86
#include "isa/avx512.h"
#include "loops/all.h"

const Backend setcore_avx512 = BACKEND_NAMED("avx512");
#endif
