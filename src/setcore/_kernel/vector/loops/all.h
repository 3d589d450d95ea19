/* The vector loops, written once over the header of an instruction set.
 *
 * Each byte lane holds its own table, so a vector is one position of LANES tables, and no lane
 * ever looks at another. */
#include "../backend.h"
#include "deal.h"
#include "simulate.h"
#include "scan.h"

#define BACKEND_NAMED(name) {name, deal_tables, scan_tables, play_games}
