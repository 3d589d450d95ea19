#include "../backend.h"

#include "../isa/portable.h"
#include "../matches/wide_set.h"
#include "../loops/lanes.h"

const Lanes setcore_portable_wide_set = THESE_LANES;
