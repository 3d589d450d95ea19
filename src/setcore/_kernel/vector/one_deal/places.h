/* Where a shuffle's first cards lie, found without moving any. The README has an example. */
#ifndef SETCORE_PLACES_H
#define SETCORE_PLACES_H

#include "../one_deal.h"

/* A draw counts only the cards that were left. So the cards are put back, the last first, and each
 * moves up by one the later places that are at or above its own. */
static void first_places_plain(const Stream *stream, int count, int dealt, uint8_t *places) {
    Stream copy = *stream;
    uint32_t draws[FIRST_PLACES] = {0};
    for (int i = 0; i < dealt; i++) draws[i] = stream_below(&copy, (uint32_t)(count - i));
    UNROLLED for (int i = 0; i < FIRST_PLACES; i++) {
        if (i == dealt) break;
        uint32_t place = draws[i];
        UNROLLED for (int earlier = i - 1; earlier >= 0; earlier--)
            place += place >= draws[earlier];
        places[i] = (uint8_t)place;
    }
}

#endif
