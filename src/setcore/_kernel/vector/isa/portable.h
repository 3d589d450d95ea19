/* The instruction set that every CPU of an architecture has. */
#if defined(SETCORE_NO_INTRINSICS)
#include "plain.h"
#elif defined(SETCORE_X86)
#include "sse2.h"
#elif defined(__AARCH64EL__) || defined(_M_ARM64)
#include "neon.h"
#else
#include "plain.h"
#endif
