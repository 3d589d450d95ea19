#include "../backend.h"

#include "../isa/portable.h"
#include "../loops/deal.h"

DEFINE_BACKEND(portable);
