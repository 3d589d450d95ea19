/* Asks the CPU, and the operating system, which back ends can run. */
#include "backend.h"
#include "one_deal.h"

#if defined(SETCORE_EMULATE)
static int usable_count(void) { return 3; }

#elif defined(SETCORE_X86)
enum { EAX, EBX, ECX, EDX };

#ifdef _MSC_VER
#include <intrin.h>
static void cpuid(int leaf, uint32_t *registers) { __cpuidex((int *)registers, leaf, 0); }
static COMPILE_FOR("xsave") uint32_t saved_state(void) { return (uint32_t)_xgetbv(0); }
#else
#include <cpuid.h>
static void cpuid(int leaf, uint32_t *registers) {
    __cpuid_count(leaf, 0, registers[EAX], registers[EBX], registers[ECX], registers[EDX]);
}
static uint32_t saved_state(void) {
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

static int has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

static int usable_count(void) {
    const uint32_t popcnt = 1u << 23, osxsave = 1u << 27, avx = 1u << 28;
    const uint32_t avx2 = 1u << 5, avx512f = 1u << 16, avx512bw = 1u << 30, vbmi = 1u << 1;
    /* The wide registers are only safe if the system saves them when it switches threads. */
    const uint32_t ymm_state = 0x06, zmm_state = 0xE6;
    uint32_t leaves[4], basic[4], extended[4];

    cpuid(0, leaves);
    if (leaves[EAX] < 7) return 1;
    cpuid(1, basic);
    cpuid(7, extended);
    if (!has_all(basic[ECX], popcnt | osxsave | avx) || !has_all(extended[EBX], avx2)) return 1;
    if (!has_all(saved_state(), ymm_state)) return 1;
    if (!has_all(extended[EBX], avx512f | avx512bw) || !has_all(extended[ECX], vbmi)) return 2;
    return has_all(saved_state(), zmm_state) ? 3 : 2;
}

int setcore_has_sha_instructions(void) {
    uint32_t extended[4];
    cpuid(7, extended);
    return has_all(extended[EBX], 1u << 29);
}

#else
static int usable_count(void) { return 1; }
#endif

static const Backend *const BACKENDS[] = {
    &setcore_portable,
#ifdef SETCORE_X86
    &setcore_avx2,
    &setcore_avx512,
#endif
};

const Backend *setcore_usable_backend(int rank) {
    return rank < usable_count() ? BACKENDS[rank] : NULL;
}
