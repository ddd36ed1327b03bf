// Quaternions, and the transforms in doubles that place bodies.
#pragma once

#include "vector.hpp"

namespace amble::detail {

AMBLE_SHARED Vec3 axis_part(const Quat& a) { return {a.x, a.y, a.z}; }

/// `b` first, then `a`.
AMBLE_SHARED Quat operator*(const Quat& a, const Quat& b) {
    const Vec3 u{a.x, a.y, a.z}, v{b.x, b.y, b.z};
    const Vec3 axis = v * a.w + u * b.w + cross(u, v);
    return {axis.x, axis.y, axis.z, a.w * b.w - dot(u, v)};
}

AMBLE_SHARED Quat inverse(const Quat& a) { return {-a.x, -a.y, -a.z, a.w}; }
AMBLE_SHARED bool operator==(const Quat& a, const Quat& b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

AMBLE_SHARED Quat rotation_about(const Vec3& axis, float degrees) {
    const SinCos half = sin_cos(degrees / 2);
    return {axis.x * half.sin, axis.y * half.sin, axis.z * half.sin, half.cos};
}

/// The part of a rotation that is about `axis`, in degrees.
AMBLE_SHARED float twist_about(const Vec3& axis, const Quat& a) {
    return wrap_degrees(2 * atan2_degrees(dot(axis, {a.x, a.y, a.z}), a.w));
}

/// Whether it can be normalised.
bool is_usable(const Quat& rotation);
AMBLE_SHARED bool is_usable(const Pose& pose) { return is_in_world(pose.position) && is_usable(pose.rotation); }

/// Of length 1. One that is not usable becomes no rotation.
Quat normalized(const Quat& a);
Vec3 rotated(const Vec3& a, const Quat& by);
/// The least rotation from one unit vector to another. If they are opposite it is about `half_turn_axis`.
Quat shortest_arc(const Vec3& from, const Vec3& to, const Vec3& half_turn_axis);
/// Blends the short way round.
Quat nlerp(const Quat& from, const Quat& to, float fraction);

/// A pose as a matrix.
struct Transform {
    double rows[3][3];
    Position origin;

    Transform() : rows{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {}
    explicit Transform(const Pose& pose) : origin(pose.position) {
        const double x = pose.rotation.x, y = pose.rotation.y, z = pose.rotation.z, w = pose.rotation.w;
        // Dividing by the norm in doubles keeps a float quaternion's rounding from creeping into a rider's place.
        const double s = 2 / (x * x + y * y + z * z + w * w);
        set_row(0, 1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w));
        set_row(1, s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w));
        set_row(2, s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y));
    }

    Position to_world(const Position& p) const {
        const auto row = [&](int i) { return rows[i][0] * p.x + rows[i][1] * p.y + rows[i][2] * p.z; };
        return {origin.x + row(0), origin.y + row(1), origin.z + row(2)};
    }

    Position to_local(const Position& p) const {
        const double x = p.x - origin.x, y = p.y - origin.y, z = p.z - origin.z;
        const auto column = [&](int i) { return rows[0][i] * x + rows[1][i] * y + rows[2][i] * z; };
        return {column(0), column(1), column(2)};
    }

private:
    void set_row(int i, double x, double y, double z) {
        rows[i][0] = x;
        rows[i][1] = y;
        rows[i][2] = z;
    }
};

} // namespace amble::detail
