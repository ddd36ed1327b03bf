#include "game/convex_hull.hpp"

#include "../../src/world/quickhull.hpp"
#include "game/geometry.hpp"

#include <span>
#include <utility>

namespace amble::tool {
namespace {

std::vector<std::uint32_t> hull_indices(const std::vector<glm::dvec3>& positions,
                                        std::span<const std::uint32_t> corners) {
    using detail::Quickhull;
    if (corners.size() <= 3 || corners.size() > Quickhull::most_points) return {corners.begin(), corners.end()};
    Extent box;
    for (const std::uint32_t corner : corners) box.add(positions[corner]);
    std::vector<Quickhull::Point> points;
    points.reserve(corners.size());
    for (const std::uint32_t corner : corners) {
        const auto snap = [&](int axis) {
            return Quickhull::snap(positions[corner][axis], box.min[axis], box.max[axis]);
        };
        points.push_back({snap(0), snap(1), snap(2)});
    }
    std::vector<Quickhull::Face> faces(Quickhull::faces_per_point * points.size());
    std::vector<std::uint32_t> hull(
        Quickhull(points.data(), static_cast<std::uint32_t>(points.size()), faces.data()).build());
    if (hull.empty()) return {corners.begin(), corners.end()};
    std::memcpy(hull.data(), faces.data(), hull.size() * sizeof(std::uint32_t));
    for (std::uint32_t& index : hull) index = corners[index];
    return hull;
}

} // namespace

void wrap_in_hulls(WorldTriangles& triangles, std::size_t copies) {
    const std::vector<std::uint32_t> corners = std::exchange(triangles.indices, {});
    const std::size_t each = corners.size() / copies;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        const auto hull = hull_indices(triangles.positions, std::span(corners).subspan(copy * each, each));
        triangles.indices.insert(triangles.indices.end(), hull.begin(), hull.end());
    }
}

} // namespace amble::tool
