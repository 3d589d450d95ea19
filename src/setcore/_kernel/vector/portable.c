/* The back end that every CPU of an architecture can run. */
#include "common.h"

#if defined(SETCORE_NO_INTRINSICS)
#include "isa/plain.h"
#elif defined(SETCORE_X86)
#include "isa/sse2.h"
#elif defined(__AARCH64EL__) || defined(_M_ARM64)
#include "isa/neon.h"
#else
#include "isa/plain.h"
#endif

#include "loops/all.h"

const Backend setcore_portable = BACKEND_NAMED("portable");
