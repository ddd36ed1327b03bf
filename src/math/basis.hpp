// Between the game's space and the library's own, where +Y is up, -Z is forward and lengths are metres.
//
// The two differ by a rotation and a scale, never a mirror, so yaw and quaternions keep their signs. A left-handed
// game differs only in which way is right on its screen.
#pragma once

#include "vector.hpp"

namespace amble::detail {

class Basis {
public:
    explicit Basis(const Space& space)
        : space_(space), differs_(space.up != Axis::y || space.forward != Axis::minus_z || space.units_per_metre != 1) {
    }

    /// +1 if the library's +X is to the right on the screen at yaw 0, else -1.
    float right_sign() const { return space_.left_handed ? -1.0f : 1.0f; }
    float units_per_metre() const { return space_.units_per_metre; }
    Vec3 game_up() const { return along(space_.up); }

    /// For offsets and velocities.
    Vec3 from_game(Vec3 a) const { return differs_ ? turned_from_game(a.x, a.y, a.z) / space_.units_per_metre : a; }
    Vec3 to_game(Vec3 a) const { return differs_ ? turned_to_game(a.x, a.y, a.z) * space_.units_per_metre : a; }

    Vec3 direction_from_game(Vec3 a) const { return differs_ ? turned_from_game(a.x, a.y, a.z) : a; }
    Vec3 direction_to_game(Vec3 a) const { return differs_ ? turned_to_game(a.x, a.y, a.z) : a; }

    /// Turns one of the game's vectors by a yaw.
    Vec3 turned_in_game(Vec3 a, SinCos yaw) const { return direction_to_game(turned(direction_from_game(a), yaw)); }

private:
    // Given a `Vec3`, GCC would pack it for the call on the common path too, and wait for that.
    Vec3 turned_from_game(float x, float y, float z) const;
    Vec3 turned_to_game(float x, float y, float z) const;

    static Vec3 along(Axis axis) {
        static constexpr Vec3 directions[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
        return directions[static_cast<int>(axis)];
    }

    Space space_;
    bool differs_;
};

/// Whether up and forward are square to each other, and the unit is a size.
inline bool is_usable(const Space& space) {
    constexpr int axes = 3;
    constexpr float least = 1e-6f, most = 1e6f;
    const int up = static_cast<int>(space.up), forward = static_cast<int>(space.forward);
    return up < 2 * axes && forward < 2 * axes && up % axes != forward % axes && space.units_per_metre >= least &&
           space.units_per_metre <= most;
}

} // namespace amble::detail
