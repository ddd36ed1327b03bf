// Small walled levels to plant faults in.
#pragma once

#include "game/sketch.hpp"

namespace amble::tool {

/// The floor is at height 0, and reaches 5 m each way.
struct Courtyard {
    glm::dvec2 pit{2.3, 1.6}; ///< The middle, along x and z.
    double pit_width = 2;
    double pit_depth = 0.3; ///< 0 is a hole right through.
    double gap = 0;         ///< In the middle of the wall at -z.

    Sketch sketch() const {
        constexpr double edge = 5, outside = 5.5, top = 8;
        const glm::dvec2 low = pit - pit_width / 2, high = pit + pit_width / 2;
        Sketch level;
        const auto block = [&](const glm::dvec3& a, const glm::dvec3& b) { level.box("Block", (a + b) / 2.0, b - a); };
        block({-outside, -4, -outside}, {low.x, 0, outside});
        block({high.x, -4, -outside}, {outside, 0, outside});
        block({low.x, -4, -outside}, {high.x, 0, low.y});
        block({low.x, -4, high.y}, {high.x, 0, outside});
        if (pit_depth > 0) block({low.x, -4, low.y}, {high.x, -pit_depth, high.y});
        block({-outside, 0, -outside}, {-edge, top, outside});
        block({edge, 0, -outside}, {outside, top, outside});
        block({-edge, 0, edge}, {edge, top, outside});
        block({-edge, 0, -outside}, {-gap / 2, top, -edge});
        block({gap / 2, 0, -outside}, {edge, top, -edge});
        level.empty("Spawn", {-3, 0.02, 3});
        return level;
    }
};

/// Its floor is at height 0 and reaches 6 m each way. Its walls are too high to jump onto, but not from a crate.
struct Yard {
    std::vector<glm::dvec2> crates; ///< The middles, along x and z, of "Crate1" and so on.
    double gap = 0;                 ///< In the middle of the wall at -z.
    float wall_height = 2;
    float land = 0; ///< Metres by which the floor goes on past the walls.

    static constexpr glm::dvec2 north_west{-5.2, -5.2}, south_east{5.2, 5.2};

    Sketch sketch() const {
        constexpr float width = 13, thickness = 0.5F, middle = (width - thickness) / 2;
        const float y = wall_height / 2, half = (width - static_cast<float>(gap)) / 2;
        Sketch level;
        level.ground(width + 2 * land);
        level.box("West", {-middle, y, 0}, {thickness, wall_height, width});
        level.box("East", {middle, y, 0}, {thickness, wall_height, width});
        level.box("South", {0, y, middle}, {width, wall_height, thickness});
        level.box("NorthWest", {(half - width) / 2, y, -middle}, {half, wall_height, thickness});
        level.box("NorthEast", {(width - half) / 2, y, -middle}, {half, wall_height, thickness});
        for (std::size_t i = 0; i < crates.size(); ++i)
            level.box(fmt::format("Crate{}", i + 1), {crates[i].x, 0.5, crates[i].y}, {1.4, 1, 1.4});
        level.empty("Spawn", {0, 0.02, 1});
        return level;
    }
};

} // namespace amble::tool
