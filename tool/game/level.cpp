#include "game/level.hpp"

#include "art/built_in.hpp"
#include "assets/limits.hpp"
#include "assets/text.hpp"
#include "game/markup.hpp"
#include "game/prop_shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace amble::tool {
namespace {

void append_triangles(WorldTriangles& all, const WorldTriangles& more) {
    const auto first = static_cast<std::uint32_t>(all.positions.size());
    all.positions.insert(all.positions.end(), more.positions.begin(), more.positions.end());
    for (const std::uint32_t index : more.indices) all.indices.push_back(first + index);
}

Extent extent_of(const WorldTriangles& triangles) {
    Extent extent;
    for (const std::uint32_t index : triangles.indices) extent.add(triangles.positions[index]);
    return extent;
}

SolidMesh solid_around(const RigidPose& pose, WorldTriangles triangles) {
    SolidMesh mesh{.indices = std::move(triangles.indices)};
    mesh.positions.reserve(triangles.positions.size());
    for (const glm::dvec3& position : triangles.positions) mesh.positions.emplace_back(pose.to_local(position));
    return mesh;
}

/// By name, but "Stop10" comes after "Stop9".
bool in_counting_order(const std::string& a, const std::string& b) {
    const auto key = [](const std::string& name) {
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        return std::tuple(lower_case(name.substr(0, digits)), name.size(), name);
    };
    return key(a) < key(b);
}

class LevelReader {
public:
    explicit LevelReader(Level& level)
        : level_(level), model_(level.model), world_(level_matrices(model_, level.scale, 0)),
          moving_(moving_nodes(model_)), marks_(model_.nodes.size()), parts_(model_.nodes.size()) {}

    void read() {
        read_marks();
        for (int node = 0; node < static_cast<int>(marks_.size()); ++node) read_node(node);
        place_fixed_solids();
        pair_portals();
        level_.start_matrices = std::move(world_);
    }

private:
    static bool owns_children(Mark mark) {
        return mark == Mark::rigid || mark == Mark::pickup || mark == Mark::enemy || mark == Mark::portal ||
               mark == Mark::spawn || mark == Mark::fallzone;
    }

    void warn(int node, const std::string& cause) {
        level_.warnings.push_back(level_.warning_about(model_.nodes[node].name, cause));
    }

    /// An unmarked node is as its parent: left out, not solid, not drawn, or a part of the same thing.
    void read_marks() {
        std::vector<int> owners(marks_.size(), no_index);
        for (int node = 0; node < static_cast<int>(marks_.size()); ++node) {
            const int parent = model_.nodes[node].parent;
            const Markup markup = markup_of(model_.nodes[node].name);
            const Mark above = parent == no_index ? Mark::none : marks_[parent];
            marks_[node] = above == Mark::noimp ? above : markup.mark;
            if (!markup.near_miss.empty() && above != Mark::noimp)
                warn(node, "its name ends in no mark; did you mean -" + markup.near_miss + "?");
            const bool unmarked = marks_[node] == Mark::none;
            if (owns_children(marks_[node])) {
                owners[node] = node;
            } else if (parent != no_index && owners[parent] != no_index && (unmarked || marks_[node] == Mark::nocol)) {
                owners[node] = owners[parent];
                parts_of_others_[node] = true;
            } else if (unmarked) {
                marks_[node] = above;
            }
            if (owners[node] != no_index) parts_[owners[node]].push_back(node);
        }
    }

    void read_node(int node) {
        if (parts_of_others_[node]) return;
        switch (marks_[node]) {
        case Mark::none:
        case Mark::col: add_scenery(node); return add_solid(node);
        case Mark::colonly: return add_solid(node);
        case Mark::nocol: return add_scenery(node);
        case Mark::noimp: return;
        case Mark::spawn: return add_spawn(node);
        case Mark::rigid: return add_prop(node);
        case Mark::pickup: return add_pickup(node);
        case Mark::enemy: return add_enemy(node);
        case Mark::portal: return add_portal(node);
        case Mark::fallzone: return add_fall_zone(node);
        }
    }

    Marked marked(int node) const {
        Marked result{model_.nodes[node].name, node};
        for (const int part : parts_[node])
            if (model_.nodes[part].mesh != no_index) result.meshes.push_back(part);
        return result;
    }

    WorldTriangles triangles_of(const Marked& thing) const {
        WorldTriangles all;
        for (const int node : thing.meshes) append_triangles(all, node_triangles(model_, node, world_));
        return all;
    }

    /// Replaces `value` with the node's custom property, if it has a usable one.
    void refine(int node, const std::string& property, double min, double max, double& value) {
        for (const auto& [key, text] : model_.nodes[node].extras) {
            if (lower_case(trim(key)) != property) continue;
            const std::optional<double> number = parse_number(trim(text));
            if (number && *number >= min && *number <= max)
                value = *number;
            else
                warn(node, fmt::format("{} is {}, not a number from {} to {}; using {:.3g}", property, in_quotes(text),
                                       min, max, value));
        }
    }

    double yaw_of_node(int node) const { return yaw_of(-glm::dvec3(world_[node][2])); }

    void add_scenery(int node) {
        const bool moves = moving_[node] || model_.nodes[node].skin != no_index;
        if (model_.nodes[node].mesh != no_index) (moves ? level_.moving_scenery : level_.still_scenery).push_back(node);
    }

    void add_solid(int node) {
        WorldTriangles triangles = node_triangles(model_, node, world_);
        if (triangles.indices.empty()) return;
        if (!moving_[node] || model_.nodes[node].skin != no_index) return append_triangles(fixed_, triangles);

        Platform platform{model_.nodes[node].name, {}, Motion(model_, node, level_.scale)};
        if (platform.motion.changes_size()) warn(node, "its clip changes its size, but it collides at its first size");
        platform.mesh = solid_around(platform.pose_at(0), std::move(triangles));
        add_travel(platform);
        level_.platforms.push_back(std::move(platform));
    }

    /// Widens the level's extent by where a platform goes, so that riding it down is no fall.
    void add_travel(const Platform& platform) {
        constexpr int samples = 64;
        Extent own;
        for (const std::uint32_t index : platform.mesh.indices) own.add(platform.mesh.positions[index]);
        const double longest = std::ranges::max_element(model_.clips, {}, &Clip::seconds)->seconds;
        for (int sample = 0; sample < samples; ++sample)
            level_.extent.add(own, platform.pose_at(longest * sample / samples).matrix());
    }

    /// An empty stands for the cube that Blender draws for it, which reaches 1 each way before its scale.
    void add_fall_zone(int node) {
        FallZone zone{rigid_part(world_[node])};
        const WorldTriangles triangles = triangles_of(marked(node));
        for (const std::uint32_t index : triangles.indices)
            zone.box.add(zone.pose.to_local(triangles.positions[index]));
        if (zone.box.empty())
            zone.box.add({glm::dvec3(-1), glm::dvec3(1)}, glm::inverse(zone.pose.matrix()) * world_[node]);
        level_.fall_zones.push_back(zone);
    }

    void add_spawn(int node) {
        if (level_.spawn) return warn(node, "the level has a spawn already, so this one is not used");
        level_.spawn = Spawn{world_[node][3], yaw_of_node(node), model_.nodes[node].name};
    }

    void add_prop(int node) {
        Prop prop{marked(node)};
        if (!shape_prop(prop, triangles_of(prop), rigid_part(world_[node]).rotation))
            return warn(node, "a prop needs a mesh at least 4 cm across, so it is left out");
        refine(node, "mass", 0.01, 100000, prop.mass);
        if (moving_[node]) warn(node, "a prop is moved by physics, so its clip is not played");
        level_.props.push_back(std::move(prop));
    }

    void add_pickup(int node) {
        Pickup pickup{marked(node), Motion(model_, node, level_.scale)};
        const Extent extent = extent_of(triangles_of(pickup));
        if (!extent.empty() && glm::determinant(world_[node]) != 0)
            pickup.middle = glm::inverse(world_[node]) * glm::dvec4(extent.centre(), 1);
        level_.pickups.push_back(std::move(pickup));
    }

    void add_enemy(int node) {
        Enemy enemy{marked(node), world_[node][3], yaw_of(world_[node][2])};
        std::vector<int> stops;
        for (const int part : parts_[node])
            if (model_.nodes[part].parent == node && is_stop(part, parts_[node])) stops.push_back(part);
        std::ranges::stable_sort(stops, in_counting_order, [&](int stop) { return model_.nodes[stop].name; });
        for (const int stop : stops) {
            enemy.route.emplace_back(world_[stop][3]);
            enemy.stop_names.push_back(model_.nodes[stop].name);
        }
        refine(node, "speed", 0, 100, enemy.speed);
        refine(node, "sight", 0, 1000, enemy.sight);
        level_.enemies.push_back(std::move(enemy));
    }

    /// An empty with nothing below it, and no bone of the enemy's own model.
    bool is_stop(int node, const std::vector<int>& family) const {
        const auto is_joint = [&](const Skin& skin) { return std::ranges::count(skin.joints, node) > 0; };
        return model_.nodes[node].mesh == no_index && std::ranges::none_of(model_.skins, is_joint) &&
               std::ranges::none_of(family, [&](int other) { return model_.nodes[other].parent == node; });
    }

    void add_portal(int node) {
        constexpr double steepest_facing = 0.7; // The sine of 45 degrees.
        // A ring that was modelled lying flat, and then stood up, faces along its Y.
        const bool stood_up = std::abs(unit_or_zero(world_[node][2]).y) > steepest_facing;
        if (moving_[node]) warn(node, "a portal stays where it starts, so its clip is not played");
        Portal portal{marked(node), world_[node][3], yaw_of(-world_[node][stood_up ? 1 : 2])};
        refine(node, "radius", 0.1, 100, portal.radius);
        portals_by_stem_[markup_of(portal.name).stem].push_back(std::move(portal));
    }

    void pair_portals() {
        for (auto& [stem, portals] : portals_by_stem_) {
            if (portals.size() == 1) {
                warn(portals[0].node, "no other portal has its name, so it is left out");
                continue;
            }
            for (std::size_t i = 2; i < portals.size(); ++i)
                warn(portals[i].node, "two other portals have its name already, so it is left out");
            const auto first = static_cast<int>(level_.portals.size());
            level_.portals.emplace_back(portals[0]).partner = first + 1;
            level_.portals.emplace_back(portals[1]).partner = first;
        }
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

    Level& level_;
    const Model& model_;
    std::vector<glm::dmat4> world_;
    std::vector<bool> moving_;
    std::vector<Mark> marks_;
    std::vector<std::vector<int>> parts_; // for a node that owns its children: itself and them
    std::vector<bool> parts_of_others_ = std::vector<bool>(marks_.size());
    WorldTriangles fixed_;
    std::map<std::string, std::vector<Portal>> portals_by_stem_;
};

/// A level modelled in centimetres, or shrunk to a unit cube, is the usual reason that nothing works.
void hint_at_scale(Level& level) {
    constexpr double least_width = 3, greatest_typical_edge = 40, greatest_height = 300;
    const SolidMesh& mesh = level.fixed;
    if (mesh.indices.empty()) return;
    const glm::dvec3 size = level.extent.size();
    const double width = std::max(size.x, size.z);
    std::size_t long_edges = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        long_edges +=
            glm::distance(mesh.positions[mesh.indices[i]], mesh.positions[mesh.indices[i + 1]]) > greatest_typical_edge;
    const bool huge = size.y > greatest_height && 2 * long_edges > mesh.indices.size() / 3;
    if (!huge && width >= least_width) return;
    level.warnings.push_back(
        fmt::format("{}: the level is {:.3g} m wide and {:.3g} m tall; if that is wrong, try --scale {:g}",
                    level.model.source, width, size.y,
                    level.scale * (huge                       ? 0.01
                                   : width < least_width / 10 ? 100
                                                              : 10)));
}

} // namespace

double Level::fall_height() const {
    constexpr double fall_depth = 20; // Metres: long enough to see that one has fallen.
    return (extent.empty() ? 0 : extent.min.y) - fall_depth;
}

std::string Level::warning_about(const std::string& node_name, const std::string& cause) const {
    return fmt::format("{}: node {}: {}", model.source, in_quotes(node_name), cause);
}

bool is_built_in_level(const std::string& name) {
    return name == "island" || name == "gym";
}

Model load_named_model(const std::string& name, const LoadOptions& options) {
    std::error_code ignored;
    if (is_built_in_level(name)) return load_glb(built_in_model(name), name, options);
    if (name.find_first_of("./\\") == std::string::npos && !std::filesystem::exists(name, ignored))
        throw InputError(name, "", "no such file; the built-in levels are island and gym");
    return load_model(name, options);
}

Level load_level(const std::string& name, double scale, const LoadOptions& options) {
    return make_level(load_named_model(name, options), scale);
}

Level make_level(Model model, double scale) {
    Level level{std::move(model), scale};
    level.warnings = level.model.warnings;
    LevelReader(level).read();
    if (!level.extent.empty() && !(glm::length(glm::max(-level.extent.min, level.extent.max)) < 2 * limits::coordinate))
        throw InputError(level.model.source, "",
                         fmt::format("at this scale, coordinates reach past the limit of {:g}", limits::coordinate));
    hint_at_scale(level);
    return level;
}

} // namespace amble::tool
