#include "game/scale_hint.hpp"

#include <algorithm>

namespace amble::tool {
namespace {

struct Wall {
    double height, area;
};

/// The upright triangles, the lowest first. Floors may be of any size, but walls and steps are made for people. Bare
/// terrain has none, and goes by a fifth of its triangles' edges, which are coarser.
std::vector<Wall> walls_of(const SolidMesh& mesh) {
    constexpr double most_lean = 0.2, terrain_share = 0.2; // The first is a sine.
    std::vector<Wall> walls, terrain;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) { return glm::dvec3(mesh.positions[mesh.indices[i + which]]); };
        const glm::dvec3 a = corner(0), b = corner(1), c = corner(2), normal = glm::cross(b - a, c - a);
        const double area = glm::length(normal) / 2;
        if (std::abs(normal.y) < most_lean * glm::length(normal))
            walls.push_back({std::max({a.y, b.y, c.y}) - std::min({a.y, b.y, c.y}), area});
        if (walls.empty()) terrain.push_back({terrain_share * glm::distance(a, b), area});
    }
    if (walls.empty()) walls = std::move(terrain);
    std::ranges::sort(walls, {}, &Wall::height);
    return walls;
}

/// The median by area, which trim and steps hardly move. In most levels it is from 1 to 7 m.
double storey_height(const std::vector<Wall>& walls) {
    double excess = 0; // the area above, less the area below
    for (const Wall& wall : walls) excess += wall.area;
    for (const Wall& wall : walls)
        if ((excess -= 2 * wall.area) <= 0) return wall.height;
    return walls.back().height;
}

} // namespace

std::optional<double> likely_scale(const Level& level) {
    constexpr double least_width = 3, tallest_level = 150, tallest_wall = 7.5; // Metres.
    if (level.fixed.indices.empty()) return {};
    const glm::dvec3 size = level.extent.size();
    const double width = std::max(size.x, size.z);
    if (width < least_width) return level.scale * (width < least_width / 10 ? 100 : 10);
    if (size.y < tallest_level) return {};
    const std::vector<Wall> walls = walls_of(level.fixed);
    if (walls[walls.size() / 2].height < tallest_wall) return {};

    // Centimetres are by far the commonest, so they are taken for any storey that they could explain.
    constexpr double decimetres = 10, centimetres = 100, millimetres = 1000, lowest_storey = 0.8, highest_storey = 18;
    const double storey = storey_height(walls) / centimetres;
    return level.scale / (storey < lowest_storey ? decimetres : storey < highest_storey ? centimetres : millimetres);
}

} // namespace amble::tool
