#include "../backend.h"

#ifdef SETCORE_X86
#include "../isa/avx2.h"
#include "../loops/deal.h"

DEFINE_BACKEND(avx2);
#endif
