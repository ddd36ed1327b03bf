// Four floats at a time, for every x86-64 CPU.
#pragma once

#include "vector.hpp"

#include <emmintrin.h>

namespace amble::detail::sse2 {

constexpr int width = 4;

struct Lanes {
    __m128 v;
    Lanes() = default;
    AMBLE_LANES explicit Lanes(__m128 values) : v(values) {}
    AMBLE_LANES explicit Lanes(float value) : v(_mm_set1_ps(value)) {}
};

struct Mask {
    __m128 v;
};

AMBLE_LANES Lanes load(const float* values) { return Lanes(_mm_loadu_ps(values)); }
AMBLE_LANES void store(float* values, Lanes a) { _mm_storeu_ps(values, a.v); }
AMBLE_LANES Lanes operator+(Lanes a, Lanes b) { return Lanes(_mm_add_ps(a.v, b.v)); }
AMBLE_LANES Lanes operator-(Lanes a, Lanes b) { return Lanes(_mm_sub_ps(a.v, b.v)); }
AMBLE_LANES Lanes operator*(Lanes a, Lanes b) { return Lanes(_mm_mul_ps(a.v, b.v)); }
AMBLE_LANES Lanes operator/(Lanes a, Lanes b) { return Lanes(_mm_div_ps(a.v, b.v)); }
AMBLE_LANES Lanes min(Lanes a, Lanes b) { return Lanes(_mm_min_ps(a.v, b.v)); }
AMBLE_LANES Lanes max(Lanes a, Lanes b) { return Lanes(_mm_max_ps(a.v, b.v)); }
AMBLE_LANES Lanes abs(Lanes a) { return Lanes(_mm_andnot_ps(_mm_set1_ps(-0.0f), a.v)); }
AMBLE_LANES Lanes sqrt(Lanes a) { return Lanes(_mm_sqrt_ps(a.v)); }
AMBLE_LANES Lanes select(Mask mask, Lanes a, Lanes b) {
    return Lanes(_mm_or_ps(_mm_and_ps(mask.v, a.v), _mm_andnot_ps(mask.v, b.v)));
}
AMBLE_LANES Mask operator<(Lanes a, Lanes b) { return {_mm_cmplt_ps(a.v, b.v)}; }
AMBLE_LANES Mask operator<=(Lanes a, Lanes b) { return {_mm_cmple_ps(a.v, b.v)}; }
AMBLE_LANES Mask operator&(Mask a, Mask b) { return {_mm_and_ps(a.v, b.v)}; }
AMBLE_LANES Mask operator|(Mask a, Mask b) { return {_mm_or_ps(a.v, b.v)}; }
AMBLE_LANES Mask without(Mask a, Mask b) { return {_mm_andnot_ps(b.v, a.v)}; }
AMBLE_LANES unsigned bits(Mask mask) { return static_cast<unsigned>(_mm_movemask_ps(mask.v)); }

#include "lanes.inl"

} // namespace amble::detail::sse2
