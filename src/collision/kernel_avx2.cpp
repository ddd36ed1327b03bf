// The kernel on eight lanes. Only this namespace is compiled for AVX2, so the file needs no flags of its own.
#include "kernel.hpp"

#ifdef AMBLE_HAS_AVX2

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

namespace amble::detail::avx2 {

constexpr int width = 8;

struct Lanes {
    __m256 v;
    Lanes() = default;
    AMBLE_INLINE explicit Lanes(__m256 values) : v(values) {}
    AMBLE_INLINE explicit Lanes(float value) : v(_mm256_set1_ps(value)) {}
};

struct Mask {
    __m256 v;
};

AMBLE_INLINE Lanes load(const float* values) { return Lanes(_mm256_loadu_ps(values)); }
AMBLE_INLINE void store(float* values, Lanes a) { _mm256_storeu_ps(values, a.v); }
AMBLE_INLINE Lanes operator+(Lanes a, Lanes b) { return Lanes(_mm256_add_ps(a.v, b.v)); }
AMBLE_INLINE Lanes operator-(Lanes a, Lanes b) { return Lanes(_mm256_sub_ps(a.v, b.v)); }
AMBLE_INLINE Lanes operator*(Lanes a, Lanes b) { return Lanes(_mm256_mul_ps(a.v, b.v)); }
AMBLE_INLINE Lanes operator/(Lanes a, Lanes b) { return Lanes(_mm256_div_ps(a.v, b.v)); }
AMBLE_INLINE Lanes min(Lanes a, Lanes b) { return Lanes(_mm256_min_ps(a.v, b.v)); }
AMBLE_INLINE Lanes max(Lanes a, Lanes b) { return Lanes(_mm256_max_ps(a.v, b.v)); }
AMBLE_INLINE Lanes abs(Lanes a) { return Lanes(_mm256_andnot_ps(_mm256_set1_ps(-0.0f), a.v)); }
AMBLE_INLINE Lanes sqrt(Lanes a) { return Lanes(_mm256_sqrt_ps(a.v)); }
AMBLE_INLINE Lanes select(Mask mask, Lanes a, Lanes b) { return Lanes(_mm256_blendv_ps(b.v, a.v, mask.v)); }
AMBLE_INLINE Mask operator<(Lanes a, Lanes b) { return {_mm256_cmp_ps(a.v, b.v, _CMP_LT_OQ)}; }
AMBLE_INLINE Mask operator<=(Lanes a, Lanes b) { return {_mm256_cmp_ps(a.v, b.v, _CMP_LE_OQ)}; }
AMBLE_INLINE Mask operator&(Mask a, Mask b) { return {_mm256_and_ps(a.v, b.v)}; }
AMBLE_INLINE Mask operator|(Mask a, Mask b) { return {_mm256_or_ps(a.v, b.v)}; }
AMBLE_INLINE Mask without(Mask a, Mask b) { return {_mm256_andnot_ps(b.v, a.v)}; }
AMBLE_INLINE unsigned bits(Mask mask) { return static_cast<unsigned>(_mm256_movemask_ps(mask.v)); }

#include "../math/lanes.inl"
#include "kernel_distance.inl"
#include "kernel_search.inl"

} // namespace amble::detail::avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const amble::detail::Kernel amble::detail::avx2_kernel{"AVX2", avx2::prepare, avx2::sweep, avx2::deepest};

#endif
