#include "game/unseen_solids.hpp"

#include "game/solids.hpp"

#include <amble/queries.hpp>

namespace amble::tool {

SoftScenery::SoftScenery(const LevelNodes& nodes) {
    WorldTriangles all;
    for (int node = 0; node < nodes.count(); ++node)
        if (nodes.roles[node].drawn && !nodes.roles[node].solid)
            append_triangles(all, node_triangles(nodes.model, node, nodes.world));
    if (all.indices.empty()) return;
    const glm::dvec3 middle = extent_of(all).centre();
    std::vector<glm::vec3> positions;
    positions.reserve(all.positions.size());
    for (const glm::dvec3& position : all.positions) positions.emplace_back(position - middle);
    // Scenery that is out of the world's range is near no camera.
    static_cast<void>(world_.add(mesh_data(positions, all.indices), {.pose = to_pose({middle})}));
}

/// It looks straight through the surface at evenly spread places, so the floor that a fence stands on does not count.
bool SoftScenery::is_backed_by(const WorldTriangles& solid) const {
    constexpr int looks = 128, least_hits = looks / 10;                  // One face of a cube is enough.
    constexpr double loosest_fit = 0.5;                                  // Metres between a mesh and its collision.
    constexpr glm::dvec2 spread{0.7548776662466927, 0.5698402909980532}; // Roberts' sequence.
    const auto corner = [&](std::size_t i) { return solid.positions[solid.indices[i]]; };
    const auto normal_at = [&](std::size_t i) {
        return glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i));
    };
    double whole = 0, passed = 0; // twice the area
    for (std::size_t i = 0; i < solid.indices.size(); i += 3) whole += glm::length(normal_at(i));
    int look = 0, hits = 0;
    for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
        passed += glm::length(normal_at(i));
        for (; (look + 0.5) * whole < passed * looks; ++look) {
            glm::dvec2 share = glm::fract(0.5 + spread * static_cast<double>(look));
            if (share.x + share.y > 1) share = 1.0 - share;
            const glm::dvec3 at =
                corner(i) + share.x * (corner(i + 1) - corner(i)) + share.y * (corner(i + 2) - corner(i));
            const glm::dvec3 through = loosest_fit * unit_or_zero(normal_at(i));
            hits += cast_ray(world_, to_position(at + through), to_position(at - through)).value.hit ? 1 : 0;
        }
    }
    return hits >= least_hits;
}

} // namespace amble::tool
