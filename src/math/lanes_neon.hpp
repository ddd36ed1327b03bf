// Four floats at a time, for AArch64. NEON's own min and max order zeros differently, so these compare and select.
#pragma once

#include "vector.hpp"

#include <arm_neon.h>

namespace amble::detail::neon {

constexpr int width = 4;

struct Lanes {
    float32x4_t v;
    Lanes() = default;
    AMBLE_LANES explicit Lanes(float32x4_t values) : v(values) {}
    AMBLE_LANES explicit Lanes(float value) : v(vdupq_n_f32(value)) {}
};

struct Mask {
    uint32x4_t v;
};

AMBLE_LANES Lanes load(const float* values) { return Lanes(vld1q_f32(values)); }
AMBLE_LANES void store(float* values, Lanes a) { vst1q_f32(values, a.v); }
AMBLE_LANES Lanes operator+(Lanes a, Lanes b) { return Lanes(vaddq_f32(a.v, b.v)); }
AMBLE_LANES Lanes operator-(Lanes a, Lanes b) { return Lanes(vsubq_f32(a.v, b.v)); }
AMBLE_LANES Lanes operator*(Lanes a, Lanes b) { return Lanes(vmulq_f32(a.v, b.v)); }
AMBLE_LANES Lanes operator/(Lanes a, Lanes b) { return Lanes(vdivq_f32(a.v, b.v)); }
AMBLE_LANES Lanes min(Lanes a, Lanes b) { return Lanes(vbslq_f32(vcltq_f32(a.v, b.v), a.v, b.v)); }
AMBLE_LANES Lanes max(Lanes a, Lanes b) { return Lanes(vbslq_f32(vcgtq_f32(a.v, b.v), a.v, b.v)); }
AMBLE_LANES Lanes abs(Lanes a) { return Lanes(vabsq_f32(a.v)); }
AMBLE_LANES Lanes sqrt(Lanes a) { return Lanes(vsqrtq_f32(a.v)); }
AMBLE_LANES Lanes select(Mask mask, Lanes a, Lanes b) { return Lanes(vbslq_f32(mask.v, a.v, b.v)); }
AMBLE_LANES Mask operator<(Lanes a, Lanes b) { return {vcltq_f32(a.v, b.v)}; }
AMBLE_LANES Mask operator<=(Lanes a, Lanes b) { return {vcleq_f32(a.v, b.v)}; }
AMBLE_LANES Mask operator&(Mask a, Mask b) { return {vandq_u32(a.v, b.v)}; }
AMBLE_LANES Mask operator|(Mask a, Mask b) { return {vorrq_u32(a.v, b.v)}; }
AMBLE_LANES Mask without(Mask a, Mask b) { return {vbicq_u32(a.v, b.v)}; }
AMBLE_LANES unsigned bits(Mask mask) {
    const std::uint32_t places[width] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask.v, vld1q_u32(places)));
}

#include "lanes.inl"

} // namespace amble::detail::neon
