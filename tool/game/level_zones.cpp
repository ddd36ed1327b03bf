#include "game/level_zones.hpp"

#include "assets/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

constexpr double thinnest_zone = 0.01;  // Metres.
constexpr double fastest_current = 100; // m/s.

/// "1.5" is along -Z. "[1, 0, 0]", as an array is written, or "1 0 0" is a vector.
std::optional<glm::dvec3> parse_current(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return std::string_view("[](), ").find(letter) != std::string_view::npos; }, '\n');
    std::vector<double> numbers;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = take_line(rest);
        if (word.empty()) continue;
        const std::optional<double> number = parse_number(word);
        if (!number || !(std::abs(*number) <= fastest_current)) return {};
        numbers.push_back(*number);
    }
    if (numbers.size() == 1) return glm::dvec3(0, 0, -numbers[0]);
    if (numbers.size() == 3) return glm::dvec3(numbers[0], numbers[1], numbers[2]);
    return {};
}

void read_water(const LevelNodes& nodes, Zone& zone) {
    zone.surface.water = true;
    const std::optional<std::string> text = nodes.property(zone.node, "current");
    if (!text) return;
    if (const std::optional<glm::dvec3> current = parse_current(*text))
        zone.surface.belt = to_vec3(*current);
    else
        nodes.warn(zone.node, fmt::format("current is {}, not one number or three, from -{} to {}; the water is still",
                                          in_quotes(*text), fastest_current, fastest_current));
}

/// An empty's planet is the meshes right below it.
WorldTriangles planet_triangles(const LevelNodes& nodes, int node) {
    WorldTriangles all = node_triangles(nodes.model, node, nodes.world);
    if (!all.indices.empty()) return all;
    for (const int child : nodes.children(node)) append_triangles(all, node_triangles(nodes.model, child, nodes.world));
    return all;
}

/// These return why the mark cannot work, or null.
const char* read_planet(const LevelNodes& nodes, Zone& zone) {
    constexpr double usual_reach = 3; // Radii.
    const WorldTriangles triangles = planet_triangles(nodes, zone.node);
    if (triangles.indices.empty()) return "a planet needs a mesh, so it is left out";
    if (!extent_of(triangles, zone.start).grown(-thinnest_zone).holds({}))
        return "a planet's origin must be inside its mesh, so it has no gravity";
    double radius = 0;
    for (const std::uint32_t index : triangles.indices)
        radius = std::max(radius, glm::distance(triangles.positions[index], zone.start.position));
    MarkNumber rule = mark_number::reach;
    rule.min = radius;
    const double reach = nodes.number_or(zone.node, rule, usual_reach * radius);
    zone.box = {glm::dvec3(-reach), glm::dvec3(reach)};
    zone.surface.field = GravityField::from_origin;
    return nullptr;
}

const char* read_box(const LevelNodes& nodes, Zone& zone) {
    zone.box = nodes.box_of(zone.node, node_triangles(nodes.model, zone.node, nodes.world));
    const glm::dvec3 size = zone.box.size();
    if (!(std::min({size.x, size.y, size.z}) >= thinnest_zone))
        return "its box is flat, so nothing can be in it; use a cube, or an empty with a scale";
    if (zone.mark == Mark::water) read_water(nodes, zone);
    if (zone.mark == Mark::gravity) zone.surface.field = GravityField::along_body;
    if (zone.mark != Mark::hint) return nullptr;
    zone.text = nodes.property(zone.node, "text").value_or("");
    return zone.text.empty() ? "a hint needs the custom property 'text', so it is left out" : nullptr;
}

} // namespace

std::optional<Zone> read_zone(LevelNodes& nodes, int node) {
    Zone zone{nodes.name(node),   node,
              nodes.mark(node),   nodes.motion(node),
              nodes.moving[node], rigid_part(nodes.world[node])};
    if (const char* fault = (zone.mark == Mark::planet ? read_planet : read_box)(nodes, zone)) {
        if (zone.mark == Mark::water || zone.mark == Mark::planet)
            nodes.roles[node] = {.drawn = !nodes.model.nodes[node].hidden, .solid = true};
        nodes.warn(node, fault);
        return {};
    }
    if (zone.motion.changes_size()) nodes.warn(node, "its clip changes its size, but it works at its first size");
    if (zone.mark == Mark::planet || zone.mark == Mark::gravity)
        nodes.level.field_extent.add(nodes.travel_of(zone.box, node), glm::dmat4(1));
    return zone;
}

void read_zones(LevelNodes& nodes) {
    for (int node = 0; node < nodes.count(); ++node) {
        const Mark mark = nodes.mark(node);
        if (mark != Mark::water && mark != Mark::planet && mark != Mark::gravity && mark != Mark::checkpoint &&
            mark != Mark::hint)
            continue;
        if (std::optional<Zone> zone = read_zone(nodes, node)) nodes.level.zones.push_back(std::move(*zone));
    }
}

} // namespace amble::tool
