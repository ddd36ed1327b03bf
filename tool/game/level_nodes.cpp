#include "game/level_nodes.hpp"

#include "assets/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace amble::tool {

LevelNodes::LevelNodes(Level& of)
    : level(of), model(of.model), world(level_matrices(model, of.scale, 0)), moving(moving_nodes(model)),
      parts(model.nodes.size()) {
    std::vector<NamedNode> named;
    for (const Node& node : model.nodes)
        named.push_back({node.name, node.parent, node.mesh != no_index, node.hidden, moving[named.size()]});
    Roles read = read_roles(named);
    roles = std::move(read.nodes);
    spawn = read.spawn;
    for (const auto& [node, cause] : read.warnings) warn(node, cause);
    for (int node = 0; node < count(); ++node)
        if (roles[node].owner != no_index) parts[roles[node].owner].push_back(node);
}

void LevelNodes::warn(int node, const std::string& cause) const {
    level.warnings.push_back(level.warning_about(name(node), cause));
}

std::vector<int> LevelNodes::children(int node) const {
    std::vector<int> found;
    for (int child = node + 1; child < count(); ++child)
        if (model.nodes[child].parent == node) found.push_back(child);
    return found;
}

Marked LevelNodes::marked(int node) const {
    Marked result{name(node), node};
    for (const int part : parts[node])
        if (model.nodes[part].mesh != no_index) result.meshes.push_back(part);
    return result;
}

WorldTriangles LevelNodes::triangles_of(const Marked& thing) const {
    WorldTriangles all;
    for (const int node : thing.meshes) append_triangles(all, node_triangles(model, node, world));
    return all;
}

Extent LevelNodes::box_of(int node, const WorldTriangles& triangles) const {
    const RigidPose pose = rigid_part(world[node]);
    Extent box = extent_of(triangles, pose);
    if (box.empty()) box.add({glm::dvec3(-1), glm::dvec3(1)}, glm::inverse(pose.matrix()) * world[node]);
    return box;
}

Extent LevelNodes::travel_of(const Extent& box, int node) const {
    const int samples = moving[node] ? 64 : 1;
    const double longest = moving[node] ? std::ranges::max_element(model.clips, {}, &Clip::seconds)->seconds : 0;
    const Motion path = motion(node);
    Extent travel;
    for (int sample = 0; sample < samples; ++sample)
        travel.add(box, rigid_part(path.matrix_at(longest * sample / samples)).matrix());
    return travel;
}

std::optional<std::string> LevelNodes::property(int node, const std::string& key) const {
    for (const auto& [spelled, text] : model.nodes[node].extras)
        if (lower_case(trim(spelled)) == key) return std::string(trim(text));
    return {};
}

std::optional<double> LevelNodes::read_number(int node, const MarkNumber& rule) const {
    const std::optional<std::string> text = property(node, rule.key);
    if (!text) return rule.usual;
    const std::optional<double> given = parse_number(*text);
    if (given && *given >= rule.min && *given <= rule.max) return given;
    warn(node, fmt::format("{} is {}, not a number from {} to {}; using {}", rule.key, in_quotes(*text),
                           plain_figure(rule.min), plain_figure(rule.max),
                           rule.usual ? plain_figure(*rule.usual) : "the profile's"));
    return rule.usual;
}

double LevelNodes::number_or(int node, MarkNumber rule, double usual) const {
    rule.usual = usual;
    return read_number(node, rule).value_or(usual);
}

bool in_counting_order(const std::string& a, const std::string& b) {
    const auto key = [](const std::string& name) {
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        return std::tuple(lower_case(name.substr(0, digits)), name.size(), name);
    };
    return key(a) < key(b);
}

void append_triangles(WorldTriangles& all, const WorldTriangles& more) {
    const auto first = static_cast<std::uint32_t>(all.positions.size());
    all.positions.insert(all.positions.end(), more.positions.begin(), more.positions.end());
    for (const std::uint32_t index : more.indices) all.indices.push_back(first + index);
}

Extent extent_of(const WorldTriangles& triangles, const RigidPose& around) {
    Extent extent;
    for (const std::uint32_t index : triangles.indices) extent.add(around.to_local(triangles.positions[index]));
    return extent;
}

} // namespace amble::tool
