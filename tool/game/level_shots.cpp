#include "game/level_shots.hpp"

#include "assets/text.hpp"
#include "game/level_zones.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

/// In the file's order; but children that differ only by a number go by that, since Blender puts "Eye10" before "Eye2".
std::vector<int> eyes_of_shot(const LevelNodes& nodes, int node) {
    std::vector<int> eyes = nodes.children(node);
    std::erase_if(eyes, [&](int child) { return !nodes.is_part_of_another(child); });
    const auto stem = [&](int eye) {
        return lower_case(nodes.name(eye).substr(0, nodes.name(eye).find_last_not_of("0123456789.") + 1));
    };
    if (std::ranges::all_of(eyes, [&](int eye) { return stem(eye) == stem(eyes.front()); }))
        std::ranges::stable_sort(eyes, in_counting_order, [&](int eye) { return nodes.name(eye); });
    return eyes;
}

bool has_own_clip(const Model& model, int node) {
    return std::ranges::any_of(model.clips, [node](const Clip& clip) {
        return std::ranges::any_of(clip.channels, [node](const Channel& channel) { return channel.node == node; });
    });
}

void read_shot(LevelNodes& nodes, int node) {
    const std::vector<int> eyes = eyes_of_shot(nodes, node);
    if (eyes.empty())
        return nodes.warn(node, "a shot needs a child for its eye, so it is not used; Blender exports a camera only "
                                "with Include > Cameras");
    if (nodes.level.shots.size() == Level::max_shots)
        return nodes.warn(node, fmt::format("the level has {} shots already, so it is not used", Level::max_shots));
    std::optional<Zone> zone = read_zone(nodes, node);
    if (!zone) return;
    ShotZone shot{std::move(*zone)};
    for (const int eye : eyes) {
        shot.eyes.push_back(to_position(shot.start.to_local(nodes.world[eye][3]) - shot.box.centre()));
        if (has_own_clip(nodes.model, eye))
            nodes.warn(eye, "an eye moves only with its shot, so its clip is not played");
    }
    shot.blend = nodes.read_number(node, mark_number::blend).value_or(shot.blend);
    shot.field_of_view = nodes.read_number(node, mark_number::field_of_view).value_or(shot.field_of_view);
    shot.trail = nodes.number(node, mark_number::trail);
    nodes.level.shots.push_back(std::move(shot));
}

/// It is as large as its own mesh, or else the meshes right below it.
void read_target(const LevelNodes& nodes, int node) {
    if (nodes.is_part_of_another(node)) {
        const bool is_enemys = nodes.mark(nodes.model.nodes[node].parent) == Mark::enemy;
        return nodes.warn(node, is_enemys ? "its enemy is a target already, so its mark is not used"
                                          : "a target cannot be part of another marked thing, so its mark is not used");
    }
    TargetMark target{nodes.name(node), nodes.motion(node)};
    MarkNumber rule = mark_number::target_radius;
    WorldTriangles triangles = node_triangles(nodes.model, node, nodes.world);
    if (triangles.indices.empty())
        for (const int child : nodes.children(node))
            append_triangles(triangles, node_triangles(nodes.model, child, nodes.world));
    if (const Extent extent = extent_of(triangles); !extent.empty() && glm::determinant(nodes.world[node]) != 0) {
        target.middle = glm::inverse(nodes.world[node]) * glm::dvec4(extent.centre(), 1);
        constexpr double margin = 1.01; // So that its own surface never hides it.
        double& radius = rule.usual.emplace(0);
        for (const std::uint32_t index : triangles.indices)
            radius = std::max(radius, margin * glm::distance(triangles.positions[index], extent.centre()));
    }
    target.radius = nodes.number(node, rule);
    nodes.level.targets.push_back(std::move(target));
}

} // namespace

void read_shots_and_targets(LevelNodes& nodes) {
    for (int node = 0; node < nodes.count(); ++node) {
        if (nodes.mark(node) == Mark::noimp) continue;
        const Mark mark = markup_of(nodes.name(node)).mark;
        if (mark == Mark::shot) read_shot(nodes, node);
        if (mark == Mark::target) read_target(nodes, node);
    }
    std::ranges::stable_sort(nodes.level.shots, {}, [](const ShotZone& shot) { return glm::length(shot.box.size()); });
}

} // namespace amble::tool
