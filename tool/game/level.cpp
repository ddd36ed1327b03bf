#include "game/level.hpp"

#include "art/built_in.hpp"
#include "assets/limits.hpp"
#include "assets/text.hpp"
#include "game/level_shots.hpp"
#include "game/level_solids.hpp"
#include "game/level_zones.hpp"
#include "game/prop_shape.hpp"
#include "game/scale_hint.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

/// Reads all that is drawn, and the things that the game's rules act on.
class ThingReader {
public:
    explicit ThingReader(const LevelNodes& nodes)
        : nodes_(nodes), level_(nodes.level), model_(nodes.model), world_(nodes.world) {}

    void read() {
        if (const int node = nodes_.spawn; node != no_index)
            level_.spawn = Spawn{world_[node][3], yaw_of_node(node), nodes_.name(node)};
        for (int node = 0; node < nodes_.count(); ++node) read_node(node);
        pair_portals();
    }

private:
    void read_node(int node) {
        if (nodes_.roles[node].drawn) return add_scenery(node);
        switch (nodes_.mark(node)) {
        case Mark::rigid: return add_prop(node);
        case Mark::pickup: return add_pickup(node);
        case Mark::enemy: return add_enemy(node);
        case Mark::portal: return add_portal(node);
        case Mark::fallzone: return add_fall_zone(node);
        default: return;
        }
    }

    double yaw_of_node(int node) const { return yaw_of(-glm::dvec3(world_[node][2])); }

    void add_scenery(int node) {
        const bool moves = nodes_.moving[node] || model_.nodes[node].skin != no_index;
        if (model_.nodes[node].mesh != no_index) (moves ? level_.moving_scenery : level_.still_scenery).push_back(node);
    }

    void add_fall_zone(int node) {
        level_.fall_zones.push_back(
            {rigid_part(world_[node]), nodes_.box_of(node, nodes_.triangles_of(nodes_.marked(node)))});
    }

    void add_prop(int node) {
        Prop prop{nodes_.marked(node)};
        if (!shape_prop(prop, nodes_.triangles_of(prop), rigid_part(world_[node]).rotation))
            return nodes_.warn(node, "a prop needs a mesh at least 4 cm across, so it is left out");
        prop.mass = nodes_.number_or(node, mark_number::mass, prop.mass);
        if (nodes_.moving[node]) nodes_.warn(node, "a prop is moved by physics, so its clip is not played");
        level_.props.push_back(std::move(prop));
    }

    void add_pickup(int node) {
        Pickup pickup{nodes_.marked(node), Motion(model_, node, level_.scale)};
        const Extent extent = extent_of(nodes_.triangles_of(pickup));
        if (!extent.empty() && glm::determinant(world_[node]) != 0)
            pickup.middle = glm::inverse(world_[node]) * glm::dvec4(extent.centre(), 1);
        if (!pickup.motion.moves()) pickup.place = pickup.position_at(0);
        level_.pickups.push_back(std::move(pickup));
    }

    void add_enemy(int node) {
        Enemy enemy{nodes_.marked(node), world_[node][3], yaw_of(world_[node][2])};
        std::vector<int> stops;
        for (const int part : nodes_.parts[node])
            if (model_.nodes[part].parent == node && is_stop(part, nodes_.parts[node])) stops.push_back(part);
        std::ranges::stable_sort(stops, in_counting_order, [&](int stop) { return model_.nodes[stop].name; });
        for (const int stop : stops) {
            enemy.route.emplace_back(world_[stop][3]);
            enemy.stop_names.push_back(model_.nodes[stop].name);
        }
        enemy.speed = nodes_.number(node, mark_number::enemy_speed);
        enemy.sight = nodes_.number(node, mark_number::sight);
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
        const glm::dquat tilt = tilt_toward(level_.up_at(world_[node][3], 0));
        const glm::dmat3 axes = glm::mat3_cast(glm::conjugate(tilt)) * glm::dmat3(world_[node]);
        // A ring that was modelled lying flat, and then stood up, faces along its Y.
        const bool stood_up = std::abs(unit_or_zero(axes[2]).y) > steepest_facing;
        if (nodes_.moving[node]) nodes_.warn(node, "a portal stays where it starts, so its clip is not played");
        Portal portal{nodes_.marked(node), world_[node][3], yaw_of(-axes[stood_up ? 1 : 2]), tilt};
        portal.radius = nodes_.number(node, mark_number::portal_radius);
        portals_by_stem_[markup_of(portal.name).stem].push_back(std::move(portal));
    }

    void pair_portals() {
        for (auto& [stem, portals] : portals_by_stem_) {
            if (portals.size() == 1) {
                nodes_.warn(portals[0].node, "no other portal has its name, so it is left out");
                continue;
            }
            for (std::size_t i = 2; i < portals.size(); ++i)
                nodes_.warn(portals[i].node, "two other portals have its name already, so it is left out");
            const auto first = static_cast<int>(level_.portals.size());
            level_.portals.emplace_back(portals[0]).partner = first + 1;
            level_.portals.emplace_back(portals[1]).partner = first;
        }
    }

    const LevelNodes& nodes_;
    Level& level_;
    const Model& model_;
    const std::vector<glm::dmat4>& world_;
    std::map<std::string, std::vector<Portal>> portals_by_stem_;
};

void hint_at_scale(Level& level) {
    level.scale_hint = likely_scale(level);
    if (!level.scale_hint) return;
    const glm::dvec3 size = level.extent.size();
    level.warnings.push_back(fmt::format("{}: the level is {} m wide and {} m tall; if that is wrong, try --scale {}",
                                         level.model.source, plain_figure(std::max(size.x, size.z)),
                                         plain_figure(size.y), plain_figure(*level.scale_hint)));
}

} // namespace

bool Zone::holds(const glm::dvec3& point, double seconds) const {
    const glm::dvec3 local = pose_at(seconds).to_local(point);
    return mark == Mark::planet ? glm::length(local) <= box.max.x : box.holds(local);
}

double Level::fall_height() const {
    constexpr double fall_depth = 20; // Metres: long enough to see that one has fallen.
    return std::min(extent.empty() ? 0 : extent.min.y, field_extent.min.y) - fall_depth;
}

glm::dvec3 Level::up_at(const glm::dvec3& point, double seconds) const {
    glm::dvec3 up = upward;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Zone& zone : zones) {
        if ((zone.mark != Mark::gravity && zone.mark != Mark::planet) || !zone.holds(point, seconds)) continue;
        const RigidPose pose = zone.pose_at(seconds);
        if (zone.mark == Mark::gravity) return pose.rotation * upward;
        const double distance = glm::distance(point, pose.position);
        if (distance == 0 || distance >= nearest) continue;
        nearest = distance;
        up = (point - pose.position) / distance;
    }
    return up;
}

const Zone* Level::water_at(const glm::dvec3& point, double seconds) const {
    const auto found = std::ranges::find_if(
        zones, [&](const Zone& zone) { return zone.mark == Mark::water && zone.holds(point, seconds); });
    return found == zones.end() ? nullptr : &*found;
}

std::string Level::warning_about(const std::string& node_name, const std::string& cause) const {
    return fmt::format("{}: node {}: {}", model.source, in_quotes(node_name), cause);
}

Model load_named_model(const std::string& name, const LoadOptions& options) {
    std::error_code ignored;
    if (is_built_in_level(name)) return load_glb(built_in_model(name), name, options);
    if (name.find_first_of("./\\") == std::string::npos && !std::filesystem::exists(name, ignored))
        throw InputError(name, "", "no such file; the built-in levels are " + list_built_in_levels());
    return load_model(name, options);
}

Level load_level(const std::string& name, double scale, const LoadOptions& options) {
    return make_level(load_named_model(name, options), scale);
}

Level make_level(Model model, double scale) {
    Level level{std::move(model), scale};
    level.warnings = level.model.warnings;
    LevelNodes nodes(level);
    read_zones(nodes);
    read_shots_and_targets(nodes);
    read_solids(nodes);
    ThingReader(nodes).read();
    level.start_matrices = std::move(nodes.world);
    if (!level.extent.empty() && !(glm::length(glm::max(-level.extent.min, level.extent.max)) < 2 * limits::coordinate))
        throw InputError(level.model.source, "",
                         fmt::format("at this scale, coordinates reach past the limit of {:g}", limits::coordinate));
    hint_at_scale(level);
    return level;
}

} // namespace amble::tool
