#include "../backend.h"

#include "../isa/portable.h"
#include "../matches/set.h"
#include "../loops/lanes.h"

const Lanes setcore_portable_set = THESE_LANES;
