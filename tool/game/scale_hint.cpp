#include "game/scale_hint.hpp"

#include <algorithm>

namespace amble::tool {
namespace {

/// The heights of the upright triangles, in metres and in order. Floors may be of any size, but walls and steps are
/// made for people. Bare terrain has none, and goes by a fifth of its triangles' edges, which are coarser.
std::vector<double> wall_heights(const SolidMesh& mesh) {
    constexpr double most_lean = 0.2, terrain_share = 0.2; // The first is a sine.
    std::vector<double> heights, edges;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) { return glm::dvec3(mesh.positions[mesh.indices[i + which]]); };
        const glm::dvec3 a = corner(0), b = corner(1), c = corner(2), normal = glm::cross(b - a, c - a);
        if (std::abs(normal.y) < most_lean * glm::length(normal))
            heights.push_back(std::max({a.y, b.y, c.y}) - std::min({a.y, b.y, c.y}));
        if (heights.empty()) edges.push_back(terrain_share * glm::distance(a, b));
    }
    if (heights.empty()) heights = std::move(edges);
    std::ranges::sort(heights);
    return heights;
}

} // namespace

std::optional<double> likely_scale(const Level& level) {
    // Metres. In centimetres, anything with a wall in it passes the second.
    constexpr double least_width = 3, tallest_level = 150, tallest_wall = 7.5, lowest_step = 0.1, lowest_room = 2;
    if (level.fixed.indices.empty()) return {};
    const glm::dvec3 size = level.extent.size();
    const double width = std::max(size.x, size.z);
    if (width < least_width) return level.scale * (width < least_width / 10 ? 100 : 10);
    if (size.y < tallest_level) return {};
    const std::vector<double> walls = wall_heights(level.fixed);
    const double median = walls[walls.size() / 2], high = walls[walls.size() * 3 / 4];
    if (median < tallest_wall) return {};
    constexpr double decimetres = 10, centimetres = 100, millimetres = 1000;
    return level.scale / (high / centimetres < lowest_step   ? decimetres
                          : high / millimetres < lowest_room ? centimetres
                                                             : millimetres);
}

} // namespace amble::tool
