#include "game/open_space.hpp"

#include "game/layers.hpp"

#include <amble/queries.hpp>

#include <array>

namespace amble::tool {
namespace {

/// Metres to a wall, or to where there is nothing below.
double room_along(double yaw, const glm::dvec3& feet, const Level& level, const World& solids,
                  const Settings& settings) {
    constexpr double furthest = 30, probe_spacing = 1; // Metres.
    const glm::dvec3 head = feet + upward * double{settings.body.height - settings.body.radius};
    const glm::dvec3 way = direction_of(yaw);
    const double clear = furthest * cast_ball(solids, to_position(head), to_position(head + way * furthest),
                                              settings.body.radius / 2, {floor_layers(settings)})
                                        .fraction;
    for (int probe = 1; probe * probe_spacing < clear; ++probe)
        if (!is_over_still_floor(head + way * (probe * probe_spacing), level, solids, settings))
            return probe * probe_spacing;
    return clear;
}

} // namespace

double yaw_toward_open_space(const glm::dvec3& feet, const Level& level, const World& solids,
                             const Settings& settings) {
    constexpr int directions = 24;
    constexpr double step = 360.0 / directions, clearly_better = 1.25;
    std::array<double, directions> rooms{};
    for (int i = 0; i < directions; ++i) rooms[i] = room_along(i * step, feet, level, solids, settings);
    const auto worth = [&](int i) { // The middle of the picture counts most, and a camera needs room behind.
        const auto room = [&](int turn) { return rooms[(i + turn + directions) % directions]; };
        return 4 * room(0) + 2 * (room(-1) + room(1)) + room(-2) + room(2) +
               4 * std::min<double>(room(directions / 2), settings.camera.distance);
    };
    int best = 0;
    for (int i = 1; i < directions; ++i)
        if (worth(i) > worth(best)) best = i;
    return worth(best) > clearly_better * worth(0) ? wrapped(best * step) : 0;
}

bool is_over_still_floor(const glm::dvec3& feet, const Level& level, const World& solids, const Settings& settings) {
    const glm::dvec3 up = level.up_at(feet, 0), knees = feet + up * double{settings.body.radius};
    const Filter still{(floor_layers(settings) | bit_of(Layer::water)) & ~bit_of(Layer::platform)};
    const CastResult cast =
        cast_ball(solids, to_position(knees + up * double{settings.body.radius}),
                  to_position(feet - up * std::max(feet.y - level.fall_height(), 0.0)), settings.body.radius, still);
    return cast.hit || cast.overlapping || level.water_at(knees, 0) != nullptr;
}

} // namespace amble::tool
