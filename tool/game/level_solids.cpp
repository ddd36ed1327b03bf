#include "game/level_solids.hpp"

#include "assets/text.hpp"
#include "game/convex_hull.hpp"
#include "game/unseen_solids.hpp"

#include <algorithm>

namespace amble::tool {
namespace {

SolidMesh solid_around(const RigidPose& pose, WorldTriangles triangles) {
    SolidMesh mesh{.indices = std::move(triangles.indices)};
    mesh.positions.reserve(triangles.positions.size());
    for (const glm::dvec3& position : triangles.positions) mesh.positions.emplace_back(pose.to_local(position));
    return mesh;
}

WorldTriangles box_triangles(const Extent& box, const RigidPose& pose) {
    WorldTriangles triangles{.indices = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                         2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6}};
    for (int corner = 0; corner < 8; ++corner)
        triangles.positions.push_back(
            pose.to_world(glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4))));
    return triangles;
}

/// The share of the triangles' area whose normal has a part along `up` from `least` to `most`.
double share_facing(const WorldTriangles& triangles, const glm::dvec3& up, double least, double most) {
    double facing = 0, all = 0;
    for (std::size_t i = 0; i < triangles.indices.size(); i += 3) {
        const auto corner = [&](std::size_t which) { return triangles.positions[triangles.indices[i + which]]; };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        const double area = glm::length(normal), along = glm::dot(normal, up);
        all += area;
        if (along >= least * area && along <= most * area) facing += area;
    }
    return all > 0 ? facing / all : 0;
}

bool is_too_flat_to_climb(const WorldTriangles& triangles, const RigidPose& pose, const glm::dvec3& up) {
    constexpr double least_height = 0.5;       // Metres.
    constexpr double most_lean = 0.5;          // The sine of 30 degrees.
    constexpr double level_slab = 0.999;       // A cosine. Such a one is a low wall, or else fails below.
    constexpr double least_steep_share = 0.15; // Of its area. A slab that lies low has less in its edges.
    const glm::dvec3 size = extent_of(triangles, pose).size(), own_up = glm::abs(glm::conjugate(pose.rotation) * up);
    for (int axis = 0; axis < 3; ++axis) {
        const bool is_across_slab = 2 * size[axis] < std::min(size[(axis + 1) % 3], size[(axis + 2) % 3]);
        if (is_across_slab && own_up[axis] > most_lean && own_up[axis] < level_slab) return true;
    }
    return extent_of(triangles, {{}, tilt_toward(up)}).size().y < least_height ||
           share_facing(triangles, up, -most_lean, most_lean) < least_steep_share;
}

class SolidReader {
public:
    explicit SolidReader(const LevelNodes& nodes) : nodes_(nodes), level_(nodes.level) {}

    void read() {
        for (int node = 0; node < nodes_.count(); ++node)
            if (nodes_.roles[node].surface_owner == node) surfaces_[node].properties = read_properties(node);
        for (int node = 0; node < nodes_.count(); ++node)
            if (nodes_.roles[node].solid) add(node, solid_triangles(node));
        for (auto& [node, surface] : surfaces_) {
            if (!surface.rigid.indices.empty()) add_body(node, std::move(surface.rigid));
            check(node, surface.all);
        }
        place_fixed_solids();
    }

private:
    /// What one mark gives to its node and the nodes below it.
    struct MarkedSurface {
        SurfaceProperties properties; // with the belt along the world's axes at time 0
        WorldTriangles all;
        WorldTriangles rigid; // those that go where the marked node goes, and so make one body
    };

    SurfaceProperties read_properties(int node) const {
        SurfaceProperties surface;
        const Mark mark = nodes_.mark(node);
        surface.ladder = mark == Mark::ladder;
        surface.one_way = mark == Mark::oneway;
        surface.no_climb = mark == Mark::playerclip;
        if (mark == Mark::ice) surface.grip = static_cast<float>(nodes_.number(node, mark_number::grip));
        if (mark == Mark::bounce) surface.bounce = static_cast<float>(nodes_.number(node, mark_number::height));
        if (mark == Mark::belt)
            surface.belt = to_vec3(unit_or_zero(-nodes_.world[node][2]) * nodes_.number(node, mark_number::belt_speed));
        return surface;
    }

    WorldTriangles solid_triangles(int node) const {
        const Node& placed = nodes_.model.nodes[node];
        if (nodes_.mark(node) == Mark::water && placed.mesh == no_index)
            return box_triangles(nodes_.box_of(node, {}), rigid_part(nodes_.world[node]));
        WorldTriangles triangles = node_triangles(nodes_.model, node, nodes_.world);
        if (nodes_.roles[node].convex) wrap_in_hulls(triangles, std::max<std::size_t>(placed.instances.size(), 1));
        return triangles;
    }

    bool moves(int node) const { return nodes_.moving[node] && nodes_.model.nodes[node].skin == no_index; }

    bool moves_apart(int node, int ancestor) const {
        if (!moves(node)) return moves(ancestor);
        for (; node != ancestor; node = nodes_.model.nodes[node].parent)
            for (const Clip& clip : nodes_.model.clips)
                if (std::ranges::count(clip.channels, node, &Channel::node) > 0) return true;
        return false;
    }

    void add(int node, WorldTriangles triangles) {
        if (triangles.indices.empty()) return;
        const std::optional<bool> stops_camera = read_stops_camera(node);
        if (const int owner = nodes_.roles[node].surface_owner; owner != no_index) {
            append_triangles(surfaces_[owner].all, triangles);
            if (!moves_apart(node, owner)) return append_triangles(surfaces_[owner].rigid, triangles);
        } else if (!moves(node) && nodes_.mark(node) != Mark::water) {
            level_.fixed_parts.push_back({node, fixed_.indices.size(), triangles.indices.size()});
            return add_fixed(triangles, stops_camera ? *stops_camera : is_seen(node, triangles));
        }
        add_body(node, std::move(triangles));
    }

    bool is_seen(int node, const WorldTriangles& triangles) {
        if (nodes_.roles[node].drawn || nodes_.roles[node].stands_in) return true;
        if (!soft_scenery_) soft_scenery_.emplace(nodes_);
        return soft_scenery_->is_backed_by(triangles);
    }

    std::optional<bool> read_stops_camera(int node) const {
        const std::optional<std::string> given = nodes_.property(node, "stops_camera");
        if (!given) return {};
        const std::string text = lower_case(*given);
        if (text == "true" || parse_number(text) == 1.0) return true;
        if (text != "false" && parse_number(text) != 0.0)
            nodes_.warn(node, "stops_camera is " + in_quotes(text) + ", not 0 or 1; using 1");
        else if (nodes_.roles[node].surface_owner != no_index || moves(node) || nodes_.mark(node) == Mark::water)
            nodes_.warn(node, "stops_camera is only for a plain solid that stands still");
        else
            return false;
        return true;
    }

    void add_fixed(const WorldTriangles& triangles, bool stops_camera) {
        std::optional<std::vector<std::uint32_t>>& seen = level_.camera_indices;
        if (!stops_camera && !seen) seen = fixed_.indices;
        append_triangles(fixed_, triangles);
        if (stops_camera && seen)
            seen->insert(seen->end(), fixed_.indices.end() - std::ssize(triangles.indices), fixed_.indices.end());
    }

    void add_body(int node, WorldTriangles triangles) {
        const int owner = nodes_.roles[node].surface_owner;
        const Mark mark = owner != no_index                  ? nodes_.mark(owner)
                          : nodes_.mark(node) == Mark::water ? Mark::water
                                                             : Mark::none;
        Solid solid{nodes_.name(node), {}, nodes_.motion(node), mark};
        const RigidPose pose = solid.pose_at(0);
        if (owner != no_index) {
            solid.surface = surfaces_[owner].properties;
            solid.surface.belt = to_vec3(glm::conjugate(pose.rotation) * to_glm(solid.surface.belt));
        }
        if (solid.motion.changes_size() && mark != Mark::water)
            nodes_.warn(node, "its clip changes its size, but it collides at its first size");
        solid.mesh = solid_around(pose, std::move(triangles));
        Extent own;
        for (const std::uint32_t index : solid.mesh.indices) own.add(solid.mesh.positions[index]);
        level_.extent.add(nodes_.travel_of(own, node), glm::dmat4(1)); // so that riding it down is no fall
        (moves(node) ? level_.platforms : level_.fixtures).push_back(std::move(solid));
    }

    void check(int node, const WorldTriangles& triangles) const {
        constexpr double steepest_floor = 0.5, any = 2; // Cosines.
        if (triangles.indices.empty()) return nodes_.warn(node, "its mark needs a solid mesh, on it or below it");
        const glm::dvec3 up = level_.up_at(extent_of(triangles).centre(), 0);
        const Mark mark = nodes_.mark(node);
        if (mark == Mark::ladder && is_too_flat_to_climb(triangles, rigid_part(nodes_.world[node]), up))
            nodes_.warn(node, "it is too flat to climb; a ladder stands within 30 degrees of upright");
        if (mark == Mark::oneway && share_facing(triangles, up, steepest_floor, any) == 0)
            nodes_.warn(node, "none of its faces points up, so nothing can stand on it; flip its normals");
        if (mark == Mark::belt && std::abs(glm::dot(unit_or_zero(nodes_.world[node][2]), up)) > cosine(1))
            nodes_.warn(node, "a belt carries along its -Z (Blender's +Y), and that points straight up or down");
    }

    void place_fixed_solids() {
        constexpr double origin_step = 1024; // A power of two, so that moving a float toward zero by it is exact.
        const Extent extent = extent_of(fixed_);
        if (extent.empty()) return;
        level_.extent.add(extent.min);
        level_.extent.add(extent.max);
        level_.origin = glm::trunc(glm::clamp(glm::dvec3(0), extent.min, extent.max) / origin_step) * origin_step;
        level_.fixed = solid_around({level_.origin}, std::move(fixed_));
    }

    const LevelNodes& nodes_;
    Level& level_;
    WorldTriangles fixed_;
    std::optional<SoftScenery> soft_scenery_; // made only if some solid is not drawn
    std::map<int, MarkedSurface> surfaces_;   // by the marked node
};

} // namespace

void read_solids(const LevelNodes& nodes) {
    SolidReader(nodes).read();
}

} // namespace amble::tool
