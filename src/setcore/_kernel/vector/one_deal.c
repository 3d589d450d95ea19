/* Chooses the code for one deal. */
#include "one_deal.h"

#include "one_deal/places.h"
#include "one_deal/sha256.h"

#ifdef SETCORE_X86
#include "one_deal/places_avx2.h"
#endif

/* Older versions of SIMDe lack the SHA instructions. */
#if defined(SETCORE_X86) && !defined(SETCORE_EMULATE)
#define SHA_INSTRUCTIONS
#include "one_deal/sha256_x86.h"
#endif

Dealer setcore_dealer(int rank) {
    Dealer dealer = {sha256_plain, first_places_plain};
    if (rank == 0) return dealer;
#ifdef SETCORE_X86
    dealer.first_places = first_places_avx2;
#endif
#ifdef SHA_INSTRUCTIONS
    if (setcore_has_sha_instructions()) dealer.hash = sha256_x86;
#endif
    return dealer;
}
