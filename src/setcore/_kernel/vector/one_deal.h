/* The way from one seed to one table, which has no other tables to share a vector with. */
#ifndef SETCORE_ONE_DEAL_H
#define SETCORE_ONE_DEAL_H

#include "stream.h"

enum { FIRST_PLACES = 16 };

typedef struct {
    /* Writes the 32 bytes of a text's SHA-256. */
    void (*hash)(const uint8_t *text, size_t length, uint8_t *digest);

    /* Says where among `count` cards the first `dealt` of a shuffle lie. The stream is one that has
     * made no draw, and it stays so. `dealt` is at most FIRST_PLACES, the room in `places`. */
    void (*first_places)(const Stream *stream, int count, int dealt, uint8_t *places);
} Dealer;

/* The dealer that goes with a usable back end. */
Dealer setcore_dealer(int rank);

/* For a CPU that can run AVX2. */
int setcore_has_sha_instructions(void);

#endif
