#include "../backend.h"

#include "../isa/portable.h"
#include "../matches/ultra.h"
#include "../loops/lanes.h"

const Lanes setcore_portable_ultra = THESE_LANES;
