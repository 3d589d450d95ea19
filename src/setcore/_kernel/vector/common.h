/* Constants and compiler hints that all of the C shares. */
#ifndef SETCORE_COMMON_H
#define SETCORE_COMMON_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { DECK_SIZE = 81, MOST_CARDS = 256 };

/* SETCORE_EMULATE builds the x86 back ends over SIMDe, so that tests can run them on any CPU. */
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)) || defined(SETCORE_EMULATE)
#define SETCORE_X86
#endif

#ifdef SETCORE_EMULATE
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#endif

#if defined(__GNUC__) || defined(__clang__)
#define COMPILE_FOR(features) __attribute__((target(features)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#else
#define COMPILE_FOR(features) /* MSVC allows any intrinsic in any function. */
#define ALWAYS_INLINE __forceinline
#define NEVER_INLINE __declspec(noinline)
#endif

/* Checked and emulated builds skip the tuning hints, which would take minutes to compile. */
#if defined(SETCORE_EMULATE) || defined(SETCORE_SMALL_CODE)
#undef ALWAYS_INLINE
#define ALWAYS_INLINE inline
#define UNROLLED
#define ROLLED
#elif defined(__GNUC__) && !defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 16")
#define ROLLED _Pragma("GCC unroll 1")
#elif defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#define ROLLED _Pragma("clang loop unroll(disable)")
#else
#define UNROLLED
#define ROLLED
#endif

/* gcc regroups a long chain of comparisons, and then has to keep their results on the stack. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(SETCORE_SMALL_CODE)
#define IN_SOURCE_ORDER __attribute__((optimize("no-tree-reassoc", "no-tree-ter")))
#else
#define IN_SOURCE_ORDER
#endif

/* TARGET comes from the instruction set's header. */
#define VECTOR_INLINE static ALWAYS_INLINE TARGET
#define VECTOR_FUNCTION static TARGET

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }

#if defined(__GNUC__) || defined(__clang__)
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline void prefetch(const void *address) { __builtin_prefetch(address); }
#else
#include <intrin.h>
static inline void prefetch(const void *address) { (void)address; }
static inline int lowest_bit(uint64_t bits) {
    unsigned long bit;
    if (_BitScanForward(&bit, (uint32_t)bits)) return (int)bit;
    _BitScanForward(&bit, (uint32_t)(bits >> 32));
    return (int)bit + 32;
}
#endif

#endif
