// Hints to the compiler and the CPU. They change speed, and no result.
#pragma once

#include <cstddef>

#if !defined(AMBLE_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#define AMBLE_HAS_SSE2
// GCC for Windows misaligns 32-byte values on the stack.
#if !defined(AMBLE_NO_AVX2) && defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define AMBLE_HAS_AVX2
#endif
#elif !defined(AMBLE_NO_SIMD) && (defined(__aarch64__) || defined(_M_ARM64))
#define AMBLE_HAS_NEON
#endif

// For what belongs in registers, but is bigger than compilers inline by themselves.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define AMBLE_INLINE [[gnu::always_inline]] inline
#else
#define AMBLE_INLINE inline
#endif

// For arithmetic on lanes, which is shorter than a call even where space is saved.
#ifdef __GNUC__
#define AMBLE_LANES [[gnu::always_inline]] inline
#else
#define AMBLE_LANES inline
#endif

// For what has one caller, in its own file. Inlining it saves space too, but compilers see that only for static
// functions.
#ifdef __GNUC__
#define AMBLE_ONCE [[gnu::always_inline]] inline
#else
#define AMBLE_ONCE inline
#endif

// For what compilers inline even when told to save space, though a call is shorter. Where the library is compiled as
// one file it is static too, since a caller then knows which registers it spares.
#if defined(__GNUC__) && defined(__OPTIMIZE_SIZE__) && defined(AMBLE_ONE_FILE)
#define AMBLE_SHARED [[gnu::noinline, maybe_unused]] static
#elif defined(__GNUC__) && defined(__OPTIMIZE_SIZE__)
#define AMBLE_SHARED [[gnu::noinline]] inline
#else
#define AMBLE_SHARED inline
#endif

// For the declaration of what has one caller, in another file. Where the library is compiled as one file to save space,
// it is static, and so is inlined.
#if defined(__OPTIMIZE_SIZE__) && defined(AMBLE_ONE_FILE)
#define AMBLE_LOCAL static
#else
#define AMBLE_LOCAL
#endif

// Fine meshes are searched by distance, but for the smallest build: see world/pruning.hpp.
#if !(defined(__OPTIMIZE_SIZE__) && defined(AMBLE_ONE_FILE))
#define AMBLE_PRUNES
#endif

// An unrolled loop is no longer a loop that can be vectorised.
#ifdef __GNUC__
#define AMBLE_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define AMBLE_KEEP_LOOP
#endif

// For a short loop over a table of members, which then costs no more than writing them out.
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define AMBLE_UNROLL _Pragma("GCC unroll 8")
#else
#define AMBLE_UNROLL
#endif

// For what a plain tick never runs. Compilers then make it small, and spend their inlining on the rest.
#ifdef __GNUC__
#define AMBLE_COLD [[gnu::cold]]
#else
#define AMBLE_COLD
#endif

namespace amble::detail {

/// The smallest build also leaves out other shortcuts, none of which changes a result.
#ifdef AMBLE_PRUNES
constexpr bool takes_shortcuts = true;
#else
constexpr bool takes_shortcuts = false;
#endif

/// Starts to fetch an item, or its first `bytes`, into the CPU's cache. Memory that is not there does no harm.
/// GCC deletes a call to any function that does nothing else, so such a caller must be `AMBLE_INLINE` too.
template <class Item, std::size_t bytes = sizeof(Item)>
AMBLE_INLINE void prefetch([[maybe_unused]] const Item* item) {
#ifdef __GNUC__
    constexpr std::size_t line = 64;
    constexpr int to_read = 0, second_level = 2;
    const char* begin = reinterpret_cast<const char*>(item);
#pragma GCC unroll 64
    for (std::size_t at = 0; at < bytes - 1; at += line) __builtin_prefetch(begin + at, to_read, second_level);
    __builtin_prefetch(begin + bytes - 1, to_read, second_level);
#endif
}

} // namespace amble::detail
