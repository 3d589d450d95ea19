/* Where a shuffle's first cards lie, found without moving any. The README has an example. */
#ifndef SETCORE_PLACES_H
#define SETCORE_PLACES_H

#include "../one_deal.h"

/* A draw counts only the cards that were left. So the cards are put back, the last first, and each
 * moves up by one the later places that are at or above its own. */
static void first_places_plain(const Stream *stream, int count, int dealt, uint8_t *places) {
    Stream copy = *stream;
    uint8_t draws[FIRST_PLACES] = {0}, moved[FIRST_PLACES];
    for (int i = 0; i < dealt; i++) draws[i] = (uint8_t)stream_below(&copy, (uint32_t)(count - i));
    memcpy(moved, draws, sizeof moved);
    for (int i = dealt - 2; i >= 0; i--)
        for (uint8_t j = 0; j < FIRST_PLACES; j++) /* all of them, so that it can be one vector */
            moved[j] += (j > (uint8_t)i) & (moved[j] >= draws[i]);
    memcpy(places, moved, sizeof moved);
}

#endif
