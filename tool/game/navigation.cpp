#include "game/navigation.hpp"

#include "game/navigation_tiles.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

namespace amble::tool {
namespace {

constexpr int most_searched_polygons = 16384, most_polygons_on_a_way = 4096;
constexpr double jump_depth = 2.5; // Metres.
const dtQueryFilter any_floor;

} // namespace

Navigation::Navigation(const Level& level, const BodySettings& body, const std::vector<Extent>& areas)
    : origin_(level.origin), mesh_(dtAllocNavMesh(), dtFreeNavMesh), query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery) {
    if (!mesh_ || !query_) throw std::bad_alloc();
    is_whole_ = build_navigation_tiles(*mesh_, level, body, areas);
    if (dtStatusFailed(query_->init(mesh_.get(), most_searched_polygons))) throw std::bad_alloc();
}

Navigation::Place Navigation::place_near(const glm::dvec3& point, double depth) const {
    constexpr float stride = 1, rise = 0.6F; // Metres. The mesh stops short of walls, and only approximates slopes.
    constexpr float sideways_cost = 3;       // The floor right below comes before a ledge alongside.
    constexpr int most_candidates = 128;
    const glm::vec3 centre(point - origin_), half_size(stride, (depth + rise) / 2, stride);
    const glm::vec3 middle = centre + glm::vec3(0, rise - half_size.y, 0);
    dtPolyRef candidates[most_candidates];
    int count = 0;
    query_->queryPolygons(&middle.x, &half_size.x, &any_floor, candidates, &count, most_candidates);
    Place place;
    double least_cost = std::numeric_limits<double>::infinity();
    for (const dtPolyRef polygon : std::span(candidates, count)) {
        glm::vec3 nearest;
        query_->closestPointOnPoly(polygon, &centre.x, &nearest.x, nullptr);
        const double aside = glm::length(level_part(nearest - centre)), below = centre.y - nearest.y;
        const double cost = sideways_cost * aside + std::abs(below);
        if (aside > stride || below < -rise || below > depth || cost >= least_cost) continue;
        least_cost = cost;
        place = {polygon, nearest};
    }
    return place;
}

std::optional<glm::dvec3> Navigation::floor_near(const glm::dvec3& point, double depth) const {
    const Place place = place_near(point, depth);
    if (place.polygon == 0) return {};
    return origin_ + glm::dvec3(place.point);
}

Navigation::Way Navigation::find_way(const glm::dvec3& from, const glm::dvec3& to) const {
    const Place start = place_near(from, jump_depth), goal = place_near(to, jump_depth);
    dtPolyRef polygons[most_polygons_on_a_way];
    int polygon_count = 0;
    if (start.polygon != 0 && goal.polygon != 0)
        query_->findPath(start.polygon, goal.polygon, &start.point.x, &goal.point.x, &any_floor, polygons,
                         &polygon_count, most_polygons_on_a_way);
    if (polygon_count == 0) return {from, from, false};

    const dtPolyRef last = polygons[polygon_count - 1];
    glm::vec3 end = goal.point;
    query_->closestPointOnPoly(last, &goal.point.x, &end.x, nullptr);
    constexpr int most_corners = 4;
    constexpr double underfoot = 0.1; // Metres. A corner this near has been turned.
    glm::vec3 corners[most_corners] = {end};
    int corner_count = 0, next = 0;
    query_->findStraightPath(&start.point.x, &end.x, polygons, polygon_count, &corners[0].x, nullptr, nullptr,
                             &corner_count, most_corners);
    while (next + 1 < corner_count && glm::length(level_part(corners[next] - start.point)) < underfoot) ++next;
    return {origin_ + glm::dvec3(corners[next]), origin_ + glm::dvec3(end), last == goal.polygon};
}

glm::dvec3 Navigation::step(const glm::dvec3& from, const glm::dvec3& to) const {
    constexpr int most_crossed = 16;
    const Place start = place_near(from, jump_depth);
    if (start.polygon == 0) return from;
    const glm::vec3 wanted(to - origin_);
    glm::vec3 end = start.point;
    dtPolyRef crossed[most_crossed];
    int crossed_count = 0;
    query_->moveAlongSurface(start.polygon, &start.point.x, &wanted.x, &any_floor, &end.x, crossed, &crossed_count,
                             most_crossed);
    return origin_ + glm::dvec3(end);
}

} // namespace amble::tool
