// Vector arithmetic. Inside the library +Y is up, yaw 0 looks along -Z, and lengths are metres: see basis.hpp.
#pragma once

#include "scalar.hpp"

#include <amble/types.hpp>

namespace amble::detail {

constexpr Vec3 upward{0, 1, 0};

AMBLE_SHARED Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
AMBLE_SHARED Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
AMBLE_SHARED Vec3 operator-(const Vec3& a) { return {-a.x, -a.y, -a.z}; }
AMBLE_SHARED Vec3 operator*(const Vec3& a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
AMBLE_SHARED Vec3 operator/(const Vec3& a, float divisor) { return {a.x / divisor, a.y / divisor, a.z / divisor}; }
AMBLE_SHARED Vec3& operator+=(Vec3& a, const Vec3& b) { return a = a + b; }
AMBLE_SHARED Vec3& operator-=(Vec3& a, const Vec3& b) { return a = a - b; }
AMBLE_SHARED Vec3& operator*=(Vec3& a, float scale) { return a = a * scale; }
AMBLE_SHARED bool operator==(const Vec3& a, const Vec3& b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

AMBLE_SHARED bool is_zero(const Vec3& a) { return are_zero(a.x, a.y, a.z); }

AMBLE_SHARED float dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
AMBLE_SHARED Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
AMBLE_SHARED float length_squared(const Vec3& a) { return dot(a, a); }
AMBLE_SHARED float length(const Vec3& a) { return std::sqrt(dot(a, a)); }
AMBLE_SHARED Vec3 lerp(const Vec3& from, const Vec3& to, float fraction) { return from + (to - from) * fraction; }
AMBLE_SHARED Vec3 min(const Vec3& a, const Vec3& b) {
    return {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}
AMBLE_SHARED Vec3 max(const Vec3& a, const Vec3& b) {
    return {a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}
AMBLE_SHARED Vec3 sanitize(const Vec3& a, float limit) {
#ifndef __OPTIMIZE_SIZE__ // one comparison for the usual case; a sum that overflows would stop a console's debug build
    if (std::fabs(a.x) + std::fabs(a.y) + std::fabs(a.z) <= limit) return a;
#endif
    return {sanitize(a.x, limit), sanitize(a.y, limit), sanitize(a.z, limit)};
}
AMBLE_SHARED Vec3 zero_if_tiny(const Vec3& a) { return {zero_if_tiny(a.x), zero_if_tiny(a.y), zero_if_tiny(a.z)}; }
AMBLE_SHARED bool is_finite(const Vec3& a) { return std::isfinite(a.x + a.y + a.z); }

/// Without its vertical part.
AMBLE_SHARED Vec3 horizontal(const Vec3& a) { return {a.x, 0, a.z}; }
AMBLE_SHARED Vec3 raised(const Vec3& a, float height) { return {a.x, a.y + height, a.z}; }

/// Of length 1, or zero if it is too short to have a direction.
AMBLE_SHARED Vec3 unit(const Vec3& a) {
    constexpr float shortest = 1e-9f;
    const float size = length(a);
    return size > shortest ? a / size : Vec3{};
}

AMBLE_SHARED Vec3 no_longer_than(const Vec3& a, float limit) {
    return length_squared(a) > square(limit) ? a * (limit / length(a)) : a;
}

AMBLE_SHARED Vec3 approach(const Vec3& value, const Vec3& target, float share) {
    return {approach(value.x, target.x, share), approach(value.y, target.y, share), approach(value.z, target.z, share)};
}

AMBLE_SHARED Vec3 damp(const Vec3& value, const Vec3& target, float rate, float seconds) {
    return value == target ? target : approach(value, target, damping_factor(rate, seconds));
}

/// Turned about the vertical by the angle of `yaw`.
AMBLE_SHARED Vec3 turned(const Vec3& a, SinCos yaw) {
    return {yaw.cos * a.x + yaw.sin * a.z, a.y, yaw.cos * a.z - yaw.sin * a.x};
}
AMBLE_SHARED float yaw_of(const Vec3& direction) { return atan2_degrees(-direction.x, -direction.z); }

AMBLE_SHARED Vec3 direction_of(SinCos yaw, SinCos pitch) { return turned({0, pitch.sin, -pitch.cos}, yaw); }
AMBLE_SHARED Vec3 direction_of(float yaw, float pitch) { return direction_of(sin_cos(yaw), sin_cos(pitch)); }

// Positions are doubles; the offsets between them are floats.

AMBLE_SHARED Position to_position(const Vec3& a) { return {a.x, a.y, a.z}; }
AMBLE_SHARED Position operator+(const Position& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
AMBLE_SHARED bool operator==(const Position& a, const Position& b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

AMBLE_SHARED Vec3 operator-(const Position& a, const Position& b) {
    return {static_cast<float>(a.x - b.x), static_cast<float>(a.y - b.y), static_cast<float>(a.z - b.z)};
}

AMBLE_SHARED Position lerp(const Position& from, const Position& to, double fraction) {
    const double back = 1 - fraction; // measured from `to`, so that a whole step lands on it exactly
    return {to.x + (from.x - to.x) * back, to.y + (from.y - to.y) * back, to.z + (from.z - to.z) * back};
}

/// No coordinate is further out than this many units. Squares of it still fit a float.
constexpr double world_edge = 1e9;

AMBLE_SHARED bool is_in_world(const Position& a) {
    return std::fabs(a.x) <= world_edge && std::fabs(a.y) <= world_edge && std::fabs(a.z) <= world_edge;
}

AMBLE_SHARED Position sanitize(const Position& a) {
    return is_in_world(a) ? a
                          : Position{sanitize(a.x, world_edge), sanitize(a.y, world_edge), sanitize(a.z, world_edge)};
}

/// A box along the axes.
struct Box {
    Vec3 min, max;
};

AMBLE_SHARED Box joined(const Box& a, const Box& b) { return {min(a.min, b.min), max(a.max, b.max)}; }

AMBLE_SHARED bool contains(const Box& outer, const Box& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           outer.max.x >= inner.max.x && outer.max.y >= inner.max.y && outer.max.z >= inner.max.z;
}

} // namespace amble::detail
