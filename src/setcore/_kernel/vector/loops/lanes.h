/* The vector loops, written once over the header of an instruction set and that of a match.
 *
 * Each byte lane holds its own table, so a vector is one position of LANES tables, and no lane
 * ever looks at another. */
#include "scan.h"
#include "simulate.h"

#define THESE_LANES {MOST_SCANNED, COUNTED_IN_A_BYTE, MOST_POSITIONS, scan_tables, play_games}
