// Functions of plain numbers. They use only + - * / and sqrt, which every CPU rounds alike; the C library's do not.
#pragma once

#include "hints.hpp"
#include "strict_float.hpp"

#include <amble/types.hpp>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <initializer_list>

namespace amble::detail {

template <class Number>
AMBLE_SHARED constexpr Number min(Number a, Number b) {
    return a < b ? a : b;
}

template <class Number>
AMBLE_SHARED constexpr Number max(Number a, Number b) {
    return a > b ? a : b;
}

/// NaN becomes `low`.
template <class Number>
AMBLE_SHARED Number clamp(Number value, Number low, Number high) {
    const Number raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/// Holds a number from outside within plus and minus `limit`. NaN becomes 0.
template <class Number>
Number sanitize(Number value, Number limit) {
    if (std::fabs(value) <= limit) return value;
    return std::isnan(value) ? 0 : clamp(value, -limit, limit);
}

inline std::uint32_t bits_of(float number) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
}

inline std::uint32_t bits_of(const Vec3& a) { return bits_of(a.x) | bits_of(a.y) | bits_of(a.z); }

/// Whether all these floats and vectors are zero, of either sign. Bits are compared, in a third of the instructions.
template <class... Numbers>
bool are_zero(const Numbers&... numbers) {
    return (bits_of(numbers) | ...) << 1 == 0;
}

/// Quicker than comparing numbers, where it does no harm to tell 0 from -0.
template <class Numbers>
bool has_same_bits(const Numbers& a, const Numbers& b) {
    return std::memcmp(&a, &b, sizeof a) == 0; // NOLINT(bugprone-suspicious-memory-comparison)
}

/// Ends a decay before it reaches the denormals, which some CPUs flush and others crawl through.
AMBLE_SHARED float zero_if_tiny(float value) {
    constexpr float tiny = 1e-6f;
    return std::fabs(value) < tiny ? 0 : value;
}

constexpr float square(float value) { return value * value; }

constexpr float lerp(float from, float to, float fraction) { return from + (to - from) * fraction; }

/// 0 at `from`, 1 at `to`, and level beyond them.
AMBLE_SHARED float ramp(float value, float from, float to) {
    return value >= to ? 1 : value <= from ? 0 : (value - from) / (to - from);
}

/// Closes `share` of the gap, and all of it once it is too small to see or for a float to shrink.
AMBLE_SHARED float approach(float value, float target, float share) {
    constexpr float unseen = 1e-4f;
    const float gap = (value - target) * (1 - share);
    return share > 0 && std::fabs(gap) < unseen ? target : target + gap;
}

/// The greatest whole number that is not over `value`, which must be within 2^62.
inline long long floor_to_integer(double value) {
    const auto whole = static_cast<long long>(value);
    return static_cast<double>(whole) > value ? whole - 1 : whole;
}

/// The place of the lowest set bit, of which there must be one.
inline int lowest_bit(unsigned bits) {
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    int place = 0;
    while ((bits >> place & 1) == 0) ++place;
    return place;
#endif
}

struct SinCos {
    float sin, cos;
};

float wrap_whole_turns(float degrees);

/// The same angle within -180 to 180. One that is absurd or not a number becomes 0.
AMBLE_SHARED float wrap_degrees(float degrees) {
    return std::fabs(degrees) <= 180 ? degrees : wrap_whole_turns(degrees);
}
/// Exact at every multiple of 90.
SinCos sin_cos(float degrees);
/// The angle of (x, y) from +x toward +y, within -180 to 180.
float atan2_degrees(float y, float x);

/// 1 - exp(-rate * seconds): the share of a gap that is closed in this time. `rate` may be infinite.
float damping_factor(float rate, float seconds);
/// `approach` by that share.
AMBLE_SHARED float damp(float value, float target, float rate, float seconds) {
    return value == target ? target : approach(value, target, damping_factor(rate, seconds));
}
/// `base` is within 0 to 1, and `exponent` is positive.
float power(float base, float exponent);

} // namespace amble::detail
