#include "../backend.h"

#ifdef SETCORE_X86
#include "../isa/avx512.h"
#include "../loops/deal.h"

DEFINE_BACKEND(avx512);
#endif
