#include "../backend.h"

#include "../isa/portable.h"
#include "../matches/quad.h"
#include "../loops/lanes.h"

const Lanes setcore_portable_quad = THESE_LANES;
