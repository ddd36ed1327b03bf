#include "audit/map.hpp"

#include "audit/search.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace amble::tool::auditor {
namespace {

// More would make the report slow to open, so tiles grow and shapes are simplified instead.
constexpr double most_tiles = 200'000, most_triangles = 150'000;

/// An object's triangles that the page may show: those near a finding, and the rest.
struct Parts {
    std::vector<std::uint32_t> near, far;
};

Parts parts_of(const SolidObject& object, const Extent& shown, const std::vector<Extent>& pictured) {
    Parts parts;
    for (std::size_t i = 0; i < object.indices.size(); i += 3) {
        Extent extent;
        for (std::size_t corner = i; corner < i + 3; ++corner) extent.add(object.corner(corner));
        if (!extent.meets(shown)) continue;
        const bool is_near = std::ranges::any_of(pictured, [&](const Extent& box) { return box.meets(extent); });
        std::vector<std::uint32_t>& part = is_near ? parts.near : parts.far;
        part.insert(part.end(), &object.indices[i], &object.indices[i] + 3);
    }
    return parts;
}

/// With its corners welded, and with only `share` of its far triangles.
DrawnObject drawn_object(const SolidObject& object, const Parts& parts, double share) {
    constexpr std::size_t fewest_indices = 3 * 64; // A smaller object might vanish.
    std::vector<glm::vec3> corners;
    for (const std::vector<std::uint32_t>* part : {&parts.far, &parts.near})
        for (const std::uint32_t index : *part) corners.push_back(object.positions[index]);
    DrawnObject drawn{object.name, object.kind, {}, std::vector<std::uint32_t>(corners.size())};
    std::vector<std::uint32_t>& indices = drawn.indices;
    std::vector<glm::vec3> welded(meshopt_generateVertexRemap(indices.data(), nullptr, corners.size(), corners.data(),
                                                              corners.size(), sizeof corners[0]));
    meshopt_remapVertexBuffer(welded.data(), corners.data(), corners.size(), sizeof corners[0], indices.data());
    if (share < 1 && parts.far.size() > fewest_indices) {
        const auto wanted =
            std::max(fewest_indices, static_cast<std::size_t>(share * static_cast<double>(parts.far.size())));
        std::vector<std::uint32_t> fewer(parts.far.size());
        fewer.resize(meshopt_simplifySloppy(fewer.data(), indices.data(), parts.far.size(), &welded[0].x, welded.size(),
                                            sizeof welded[0], wanted, 1, nullptr));
        fewer.insert(fewer.end(), indices.begin() + std::ssize(parts.far), indices.end());
        indices = std::move(fewer);
    }
    corners.resize(meshopt_optimizeVertexFetch(corners.data(), indices.data(), indices.size(), welded.data(),
                                               welded.size(), sizeof welded[0]));
    for (const glm::vec3& corner : corners) drawn.positions.push_back(object.pose.to_world(corner));
    return drawn;
}

} // namespace

/// Places in one square make one tile if they are on one floor, unless only one has a way back.
void lay_tiles(const Course& course, const PlaceGraph& graph, Report& report) {
    report.tile_width = course.cell;
    while (graph.area() > most_tiles * report.tile_width * report.tile_width) report.tile_width *= 2;
    std::vector<Tile> all;
    for (PlaceId id = home_place; id < graph.size(); ++id) {
        const Place& place = graph[id];
        if (place.is_fixed_ground())
            all.push_back({square_of(place.feet, report.tile_width), place.feet.y,
                           place.has_way_back || !has_had_hard_look(place)});
    }
    std::ranges::sort(all, {}, [](const Tile& tile) {
        return std::tuple(tile.square.y, tile.square.x, tile.height, tile.has_way_back);
    });
    report.tiles.clear();
    for (const Tile& tile : all) {
        const Tile* below = report.tiles.empty() ? nullptr : &report.tiles.back();
        if (below == nullptr || below->square != tile.square || below->has_way_back != tile.has_way_back ||
            tile.height - below->height > report.tile_width / 2)
            report.tiles.push_back(tile);
    }
}

void draw_level(const Course& course, const PlaceGraph& graph, const Objects& objects, Report& report) {
    constexpr double margin_cells = 4, backdrop_cells = 60; // Around what was reached: as the page opens, and in all.
    constexpr double pictured_cells = 12;
    constexpr std::size_t most_pictured = 50;
    const Extent& solid = course.level.extent;
    for (PlaceId id = 0; id < graph.size(); ++id) report.shown.add(graph[id].feet);
    for (const Goal& goal : course.goals)
        if (solid.holds(goal.position)) report.shown.add(goal.position);
    Extent drawn = report.shown.grown(backdrop_cells * course.cell);
    drawn.min.y = solid.min.y;
    drawn.max.y = solid.max.y;
    report.shown = report.shown.grown(margin_cells * course.cell);

    for (Tile& tile : report.tiles) {
        for (const PlaceId id : graph.ground_near(tile.middle(report.tile_width), 0)) {
            const glm::dvec3 middle = graph[id].feet + upward * double{course.settings.body.radius};
            if (graph[id].feet.y == tile.height)
                tile.covered = course.cast(middle, upward * (solid.max.y - middle.y)).hit;
        }
    }

    std::vector<Extent> pictured;
    for (const Finding& finding : report.findings)
        if (pictured.size() < most_pictured)
            pictured.push_back(Extent{finding.at, finding.at}.grown(pictured_cells * course.cell));
    std::vector<Parts> parts;
    double triangles = 0;
    for (const SolidObject& object : objects.all())
        triangles += static_cast<double>(parts.emplace_back(parts_of(object, drawn, pictured)).far.size()) / 3;
    for (std::size_t i = 0; i < parts.size(); ++i)
        if (!parts[i].near.empty() || !parts[i].far.empty())
            report.drawing.push_back(
                drawn_object(objects.all()[i], parts[i], most_triangles / std::max(triangles, 1.0)));
}

} // namespace amble::tool::auditor
