#include "audit/comparison.hpp"

#include "audit/grid.hpp"

#include <amble/queries.hpp>

#include <algorithm>
#include <set>

namespace amble::tool::auditor {
namespace {

using TilesByCube = std::map<Cube, std::vector<glm::dvec3>>;

TilesByCube tiles_by_cube(const Report& report, double width) {
    TilesByCube cubes;
    for (const Tile& tile : report.tiles)
        cubes[cube_of(tile.middle(report.tile_width), width)].push_back(tile.middle(report.tile_width));
    return cubes;
}

/// The floor that a tile's square still has at about its height, with room to crouch on it.
std::optional<glm::dvec3> floor_of(const glm::dvec3& middle, double width, const Course& course) {
    const BodySettings& body = course.settings.body;
    const double radius = body.radius, lift = width / 2 + radius;
    const CastResult floor = course.cast(middle + upward * lift, upward * (-2 * lift));
    if (!floor.hit || floor.normal.y < cosine(body.max_slope)) return {};
    const glm::dvec3 foot = to_glm(floor.point) + upward * (2 * radius);
    const CastResult head = course.cast(foot, upward * std::max(0.0, body.crouch_height - 3 * radius), radius / 2);
    const Position centre = to_position(foot);
    if (head.hit || head.overlapping || !capsule_fits(course.fixed.world, {centre, centre, 0}, course.filter).value)
        return {};
    return to_glm(floor.point);
}

/// The patches of one report's ground that the other lacks. Two searches never stop on just the same squares along a
/// rim, so a patch counts only if some of it is not even beside any of the other's ground.
std::vector<GroundChange> ground_only_in(const Report& one, const Report& other, const Course& course) {
    constexpr double same_floor = 0.75; // Tile widths of height.
    constexpr std::size_t fewest_tiles = 3;
    const double width = std::max(one.tile_width, other.tile_width);
    const TilesByCube others = tiles_by_cube(other, width);
    const auto has_match = [&](const glm::dvec3& middle, int across) {
        bool found = false;
        for_each_near(others, cube_of(middle, width), across, 1, [&](const std::vector<glm::dvec3>& near) {
            for (const glm::dvec3& tile : near) found |= std::abs(tile.y - middle.y) <= same_floor * width;
        });
        return found;
    };
    std::vector<glm::dvec3> missing;
    std::map<Cube, int> numbers;
    DisjointSets groups;
    for (const Tile& tile : one.tiles) {
        const glm::dvec3 middle = tile.middle(one.tile_width);
        // Version 1 had tiles along the tracks of platforms.
        if (has_match(middle, 0) || (!one.abilities && course.is_near_platform(middle, width))) continue;
        const auto number = static_cast<int>(missing.size());
        missing.push_back(middle);
        groups.add();
        for_each_near(numbers, cube_of(middle, width), 1, 1, [&](int beside) { groups.join(number, beside); });
        numbers.try_emplace(cube_of(middle, width), number);
    }
    std::vector<GroundChange> changes;
    for (const std::vector<int>& group : groups.sets()) {
        const auto is_apart = [&](int i) { return !has_match(missing[i], 1); };
        if (static_cast<std::size_t>(std::ranges::count_if(group, is_apart)) < fewest_tiles) continue;
        GroundChange change{.area = static_cast<double>(group.size()) * one.tile_width * one.tile_width};
        Extent extent;
        for (const int i : group) extent.add(change.spots.emplace_back(missing[i]));
        change.at = std::ranges::min(change.spots, {},
                                     [&](const glm::dvec3& spot) { return glm::distance(spot, extent.centre()); });
        changes.push_back(std::move(change));
    }
    std::ranges::stable_sort(changes, std::greater(), &GroundChange::area);
    return changes;
}

std::vector<GoalChange> reached_goals(const Report& report) {
    std::vector<GoalChange> goals(report.goals.size());
    std::ranges::transform(report.goals, goals.begin(), [](const ReachedGoal& goal) {
        return GoalChange{goal.name, goal.at};
    });
    return goals;
}

/// Those that one report reached and the other did not. Namesakes are paired by place, and then any that are left.
std::vector<GoalChange> goals_only_in(const Report& one, const Report& other) {
    constexpr double rounding = 0.01; // metres
    std::vector<GoalChange> goals = reached_goals(one);
    std::multimap<std::string, glm::dvec3> others;
    for (const ReachedGoal& goal : other.goals) others.emplace(goal.name, goal.at);
    for (const double reach : {rounding, std::numeric_limits<double>::infinity()}) {
        std::erase_if(goals, [&](const GoalChange& goal) {
            const auto [first, end] = others.equal_range(goal.name);
            const auto same =
                std::find_if(first, end, [&](const auto& at) { return glm::distance(at.second, goal.at) < reach; });
            if (same == end) return false;
            others.erase(same);
            return true;
        });
    }
    std::set<std::string> unreached;
    for (const std::vector<Finding>* findings : {&other.findings, &other.accepted})
        for (const Finding& finding : *findings) unreached.insert(finding.name);
    for (GoalChange& goal : goals) goal.is_in_both = unreached.contains(goal.name);
    return goals;
}

bool differ(const Abilities& a, const Abilities& b) {
    constexpr double least = 0.05; // metres, or m/s
    return std::max({std::abs(a.speed - b.speed), std::abs(a.leap - b.leap), std::abs(a.climb - b.climb)}) > least;
}

} // namespace

std::vector<glm::dvec3> doubts_after(const Report& earlier, const Report& now, const Course& course) {
    constexpr std::size_t most_a_patch = 6;
    std::vector<glm::dvec3> doubts;
    for (const GroundChange& lost : ground_only_in(earlier, now, course))
        for (std::size_t i = 0; i < lost.spots.size(); i += 1 + lost.spots.size() / most_a_patch)
            if (const std::optional<glm::dvec3> floor = floor_of(lost.spots[i], earlier.tile_width, course))
                doubts.push_back(*floor);
    for (const Finding& finding : earlier.findings)
        if (finding.kind != Fault::unreached) doubts.push_back(finding.leads_to);
    return doubts;
}

Comparison compare_reports(const Report& earlier, const Report& now, const Course& course, const Objects& objects) {
    Comparison comparison{.goals_lost = goals_only_in(earlier, now),
                          .goals_gained = goals_only_in(now, earlier),
                          .ground_lost = ground_only_in(earlier, now, course),
                          .ground_gained = ground_only_in(now, earlier, course),
                          .settled = earlier.progress.settled && now.progress.settled};
    if (earlier.abilities && now.abilities && differ(*earlier.abilities, *now.abilities))
        comparison.abilities = earlier.abilities;
    for (GroundChange& gained : comparison.ground_gained) gained.object = objects.name_at(gained.at, now.tile_width);
    for (GroundChange& lost : comparison.ground_lost) {
        const auto remains = [&](const glm::dvec3& spot) {
            return floor_of(spot, earlier.tile_width, course).has_value();
        };
        // A tile's middle may be past the rim of its floor, so on a wall's top few are found.
        constexpr std::ptrdiff_t one_in = 5;
        lost.floor_remains = one_in * std::ranges::count_if(lost.spots, remains) >= std::ssize(lost.spots);
        if (lost.floor_remains) lost.object = objects.name_at(lost.at, earlier.tile_width);
    }
    return comparison;
}

} // namespace amble::tool::auditor
