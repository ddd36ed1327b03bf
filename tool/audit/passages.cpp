#include "audit/passages.hpp"

#include <algorithm>
#include <queue>

namespace amble::tool::auditor {

namespace {

constexpr double widest_radii = 8, ball_radii = 0.8;

/// Replaces `narrowest` with any narrower gap that has `middle` in it.
void narrow_down(std::optional<Jambs>& narrowest, const Course& course, const glm::dvec3& middle) {
    constexpr int directions = 8; // in half a turn
    const BodySettings& body = course.settings.body;
    const double widest = widest_radii * body.radius, flattest_wall = cosine(body.max_slope);
    const auto is_wall = [&](const CastResult& cast) {
        return cast.hit && !cast.overlapping && std::abs(cast.normal.y) < flattest_wall;
    };
    for (int i = 0; i < directions; ++i) {
        const glm::dvec3 across = direction_of(180.0 * i / directions) * widest;
        const CastResult left = course.cast(middle, across, ball_radii * body.radius);
        if (left.overlapping) return;
        if (!is_wall(left)) continue;
        const CastResult right = course.cast(middle, -across, ball_radii * body.radius);
        const double apart = glm::distance(to_glm(left.point), to_glm(right.point));
        if (is_wall(right) && glm::dot(to_glm(left.normal), to_glm(right.normal)) < 0 && apart >= 2 * body.radius &&
            apart < (narrowest ? glm::distance(narrowest->left, narrowest->right) : widest))
            narrowest = {to_glm(left.point), to_glm(right.point)};
    }
}

} // namespace

std::optional<Jambs> find_jambs(const Course& course, const glm::dvec3& from, const glm::dvec3& to) {
    constexpr int most_sidesteps = 3;
    const BodySettings& body = course.settings.body;
    const double half_widest = widest_radii * body.radius / 2, ball = ball_radii * body.radius;
    // Most ground has no wall near, which one ball that clears the floor can tell.
    const CastResult any = course.cast(from + upward * (body.step_height + half_widest), to - from, half_widest);
    if (!any.hit && !any.overlapping) return {};

    const glm::dvec3 lift = upward * std::max(body.step_height + 2 * ball, body.height / 2.0);
    const glm::dvec3 aside = unit_or_zero(glm::cross(to - from, upward)) * ball;
    const int strides = 1 + static_cast<int>(glm::distance(from, to) / ball);
    // If the line itself meets a wall, the walk went round that, through a gap to one side.
    const int sidesteps = course.cast(from + lift, to - from, ball).hit ? most_sidesteps : 0;
    std::optional<Jambs> narrowest;
    const auto is_seen_from = [&](const glm::dvec3& feet, const glm::dvec3& point) {
        return !course.cast(feet + lift, point - feet - lift).hit;
    };
    for (int stride = 0; stride <= strides; ++stride) {
        for (int side = -sidesteps; side <= sidesteps; ++side) {
            const glm::dvec3 middle = glm::mix(from, to, 1.0 * stride / strides) + lift + aside * (1.0 * side);
            // The inside of a thick wall has two sides too.
            if (sidesteps == 0 || is_seen_from(from, middle) || is_seen_from(to, middle))
                narrow_down(narrowest, course, middle);
        }
    }
    return narrowest;
}

std::vector<PlaceId> ground_outside(const Edge& edge, const Course& course, const PlaceGraph& graph) {
    // Nearest to home first, since on open ground that soon ends it.
    std::priority_queue<std::pair<double, PlaceId>> waiting;
    std::unordered_set<PlaceId> seen;
    const auto reach = [&](PlaceId id) {
        if (seen.insert(id).second) waiting.emplace(-glm::distance(graph[id].feet, graph[home_place].feet), id);
    };
    for (const Witness* fall : edge.witnesses) {
        const std::vector<PlaceId> near = graph.ground_near(fall->at, 0);
        for (const PlaceId id : near)
            if (graph.region_of(id) == graph.region_of(fall->from) && !find_jambs(course, graph[id].feet, fall->at) &&
                !course.cast(graph[id].feet + upward * (course.settings.body.height / 2.0), fall->at - graph[id].feet)
                     .hit)
                reach(id);
    }
    std::vector<PlaceId> outside;
    while (!waiting.empty()) {
        const PlaceId id = outside.emplace_back(waiting.top().second);
        waiting.pop();
        if (id == home_place) return {};
        for (const PlaceId next : graph.neighbours(id))
            if (next != no_place && !seen.contains(next) && !find_jambs(course, graph[id].feet, graph[next].feet))
                reach(next);
    }
    return outside;
}

} // namespace amble::tool::auditor
