// One float at a time, for any CPU.
#pragma once

#include "vector.hpp"

namespace amble::detail::scalar {

constexpr int width = 1;

struct Lanes {
    float v;
    Lanes() = default;
    AMBLE_LANES explicit Lanes(float values) : v(values) {}
};

struct Mask {
    bool v;
};

AMBLE_LANES Lanes load(const float* values) { return Lanes(*values); }
AMBLE_LANES void store(float* values, Lanes a) { *values = a.v; }
AMBLE_LANES Lanes operator+(Lanes a, Lanes b) { return Lanes(a.v + b.v); }
AMBLE_LANES Lanes operator-(Lanes a, Lanes b) { return Lanes(a.v - b.v); }
AMBLE_LANES Lanes operator*(Lanes a, Lanes b) { return Lanes(a.v * b.v); }
AMBLE_LANES Lanes operator/(Lanes a, Lanes b) { return Lanes(a.v / b.v); }
AMBLE_LANES Lanes min(Lanes a, Lanes b) { return Lanes(a.v < b.v ? a.v : b.v); }
AMBLE_LANES Lanes max(Lanes a, Lanes b) { return Lanes(a.v > b.v ? a.v : b.v); }
AMBLE_LANES Lanes abs(Lanes a) { return Lanes(std::fabs(a.v)); }
AMBLE_LANES Lanes sqrt(Lanes a) { return Lanes(std::sqrt(a.v)); }
AMBLE_LANES Lanes select(Mask mask, Lanes a, Lanes b) { return Lanes(mask.v ? a.v : b.v); }
AMBLE_LANES Mask operator<(Lanes a, Lanes b) { return {a.v < b.v}; }
AMBLE_LANES Mask operator<=(Lanes a, Lanes b) { return {a.v <= b.v}; }
AMBLE_LANES Mask operator&(Mask a, Mask b) { return {a.v && b.v}; }
AMBLE_LANES Mask operator|(Mask a, Mask b) { return {a.v || b.v}; }
AMBLE_LANES Mask without(Mask a, Mask b) { return {a.v && !b.v}; }
AMBLE_LANES unsigned bits(Mask mask) { return mask.v ? 1 : 0; }

#include "lanes.inl"

} // namespace amble::detail::scalar
