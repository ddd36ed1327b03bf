// Finds a floor by dropping a grid of plumb lines through the level, and joining the floors that they meet into
// regions.
#include "game/spawn.hpp"

#include "assets/text.hpp"
#include "game/solids.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include <tuple>

namespace amble::tool {
namespace {

constexpr int most_plumb_lines = 128;  // Along each side of the grid.
constexpr double spawn_lift = 0.02;    // Metres over the floor, so as to start clear of it.
constexpr double roof_worth = 0.02;    // Of a floor that has another under it and the sky above, against any other.
constexpr double bed_worth = 1e-5;     // Of a floor under water, likewise.
constexpr double ample_room = 3;       // Metres to a region's edge, past which more is no better.
constexpr double flat_enough = 0.98;   // The cosine of 11 degrees.
constexpr double same_surface = 0.001; // Metres between crossings that count as one.

using Corners = std::array<glm::dvec3, 3>;

std::vector<Corners> solid_triangles(const Level& level, std::uint32_t layers) {
    std::vector<Corners> triangles;
    const auto add = [&](const SolidMesh& mesh, const RigidPose& pose) {
        const auto corner = [&](std::size_t i) { return pose.to_world(mesh.positions[mesh.indices[i]]); };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
            triangles.push_back({corner(i), corner(i + 1), corner(i + 2)});
    };
    add(level.fixed, {level.origin});
    for (const std::vector<Solid>* solids : {&level.platforms, &level.fixtures})
        for (const Solid& solid : *solids)
            if ((bit_of(layer_of(solid, Layer::fixed)) & layers) != 0) add(solid.mesh, solid.pose_at(0));
    return triangles;
}

/// The box that holds most of the triangles, which leaves out the far reaches of a ground plane.
Extent busy_part(const std::vector<Corners>& triangles, const Extent& whole) {
    constexpr std::size_t outliers = 20; // One in this many is ignored, at each end.
    constexpr double surroundings = 8;   // Metres.
    Extent busy;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> middles;
        middles.reserve(triangles.size());
        for (const auto& [a, b, c] : triangles) middles.push_back((a[axis] + b[axis] + c[axis]) / 3);
        std::ranges::sort(middles);
        const std::size_t ignored = middles.size() / outliers;
        busy.min[axis] = std::max(middles[ignored] - surroundings, whole.min[axis]);
        busy.max[axis] = std::min(middles[middles.size() - 1 - ignored] + surroundings, whole.max[axis]);
    }
    return busy;
}

struct Crossing {
    double height;
    double facing; ///< The upward part of the triangle's normal.
};

struct Floor {
    glm::dvec3 position;
    double facing, worth;
    std::vector<int> neighbours;
    int region = no_index;
    double room = 0; ///< Metres to the region's edge.
};

class FloorFinder {
public:
    FloorFinder(const Level& level, const World& solids, const Settings& settings)
        : level_(level), solids_(solids), body_(settings.body), layers_(walking_layers(settings)) {
        const std::vector<Corners> triangles = solid_triangles(level, camera_layers(settings));
        if (triangles.empty()) return;
        area_ = busy_part(triangles, level.extent);
        const glm::dvec3 size = area_.size();
        spacing_ = std::max<double>(std::max(size.x, size.z) / most_plumb_lines, body_.radius);
        columns_ = std::max(1, static_cast<int>(size.x / spacing_));
        rows_ = std::max(1, static_cast<int>(size.z / spacing_));
        first_ = level_part(area_.centre()) - glm::dvec3(columns_ - 1, 0, rows_ - 1) * (spacing_ / 2);
        lines_.resize(static_cast<std::size_t>(columns_) * rows_);
        for (const Corners& triangle : triangles) cross(triangle);
        for (std::vector<Crossing>& line : lines_)
            std::ranges::sort(line, {}, [](const Crossing& at) { return std::pair(at.height, -at.facing); });
    }

    /// Winding tells a floor from the top of a ceiling. It is ignored only if it leaves nowhere to stand.
    std::optional<glm::dvec3> find() {
        for (const bool trust_winding : {true, false}) {
            collect_floors(trust_winding);
            if (floors_.empty()) continue;
            const int region = best_region();
            measure_room();
            return std::ranges::max_element(
                       floors_, {},
                       [&](const Floor& floor) {
                           return std::tuple(floor.region == region, floor.worth, floor.facing >= flat_enough,
                                             floor.room, -glm::length(level_part(floor.position - area_.centre())));
                       })
                ->position;
        }
        return {};
    }

private:
    glm::dvec3 line_position(int column, int row) const { return first_ + glm::dvec3(column, 0, row) * spacing_; }

    void cross(const Corners& triangle) {
        const auto& [a, b, c] = triangle;
        const glm::dvec3 normal = unit_or_zero(glm::cross(b - a, c - a));
        if (normal.y == 0) return;
        const glm::dvec3 last(columns_ - 1, 0, rows_ - 1);
        const glm::ivec3 low =
            glm::clamp(glm::ceil((glm::min(a, glm::min(b, c)) - first_) / spacing_), glm::dvec3(0), last);
        const glm::ivec3 high =
            glm::clamp(glm::floor((glm::max(a, glm::max(b, c)) - first_) / spacing_), glm::dvec3(0), last);
        for (int row = low.z; row <= high.z; ++row)
            for (int column = low.x; column <= high.x; ++column) {
                const glm::dvec3 p = line_position(column, row);
                const auto inside = [&](const glm::dvec3& from, const glm::dvec3& to) {
                    return glm::cross(from - p, to - p).y * normal.y >= 0;
                };
                if (inside(a, b) && inside(b, c) && inside(c, a))
                    lines_[row * columns_ + column].push_back({glm::dot(a - p, normal) / normal.y, normal.y});
            }
    }

    /// The middle of the capsule's round foot, raised to clear a step.
    glm::dvec3 knees(const glm::dvec3& feet) const {
        return feet + upward * std::min<double>(body_.radius + body_.step_height + spawn_lift,
                                                body_.height - body_.radius + spawn_lift);
    }

    bool clear_between(const glm::dvec3& from, const glm::dvec3& to) const {
        const CastResult cast = cast_ball(solids_, to_position(from), to_position(to), body_.radius, {layers_});
        return !cast.hit && !cast.overlapping;
    }

    void add_floors_of_line(int column, int row, bool trust_winding) {
        const std::vector<Crossing>& line = lines_[row * columns_ + column];
        bool over_a_floor = false;
        for (auto at = line.begin(); at != line.end();) {
            const auto above = std::find_if(
                at, line.end(), [&](const Crossing& next) { return next.height > at->height + same_surface; });
            const auto [lowest, highest] = std::minmax_element(
                at, above, [](const Crossing& a, const Crossing& b) { return a.facing < b.facing; });
            const double facing = trust_winding ? highest->facing : std::max(highest->facing, -lowest->facing);
            const glm::dvec3 feet = line_position(column, row) + upward * at->height;
            at = above;
            const bool open = above == line.end();
            const bool buried = trust_winding && !open && above->facing > 0;
            if (facing < cosine(body_.max_slope) || buried || (!open && above->height - feet.y < body_.height))
                continue;
            if (!clear_between(knees(feet), feet + upward * (body_.height - body_.radius + 2 * spawn_lift))) continue;
            const double clearance = body_.radius * (1 / facing - 1) + spawn_lift; // of a round foot on a slope
            const bool is_wet = level_.water_at(knees(feet), 0) != nullptr;
            floors_.push_back({feet + upward * clearance, facing,
                               is_wet                 ? bed_worth
                               : open && over_a_floor ? roof_worth
                                                      : 1});
            over_a_floor = true;
        }
    }

    void collect_floors(bool trust_winding) {
        std::vector<int> starts{0}; // of each line's floors
        const auto join = [&](int line, int other) {
            for (int a = starts[line]; a < starts[line + 1]; ++a)
                for (int b = starts[other]; b < starts[other + 1]; ++b) {
                    const glm::dvec3 from = floors_[a].position, to = floors_[b].position;
                    if (std::abs(to.y - from.y) > spacing_ + body_.step_height ||
                        !clear_between(knees(from), knees(to)))
                        continue;
                    floors_[a].neighbours.push_back(b);
                    floors_[b].neighbours.push_back(a);
                }
        };
        for (int row = 0; row < rows_; ++row)
            for (int column = 0; column < columns_; ++column) {
                add_floors_of_line(column, row, trust_winding);
                starts.push_back(static_cast<int>(floors_.size()));
                const int line = row * columns_ + column;
                if (column > 0) join(line, line - 1);
                if (row > 0) join(line, line - columns_);
            }
    }

    int best_region() {
        std::pair best(0.0, 0);
        for (int seed = 0; seed < static_cast<int>(floors_.size()); ++seed) {
            double worth = 0;
            for (std::vector<int> open{seed}; !open.empty();) {
                Floor& floor = floors_[open.back()];
                open.pop_back();
                if (floor.region != no_index) continue;
                floor.region = seed;
                worth += floor.worth;
                open.insert(open.end(), floor.neighbours.begin(), floor.neighbours.end());
            }
            best = std::max(best, {worth, seed});
        }
        return best.second;
    }

    /// Each pass moves one grid step further in from the edges.
    void measure_room() {
        constexpr std::size_t all_sides = 4;
        for (int pass = 0; pass * spacing_ < ample_room; ++pass) {
            const double room = pass * spacing_;
            const auto roomy = [&](int other) { return floors_[other].room >= room; };
            for (Floor& floor : floors_)
                if (floor.neighbours.size() >= all_sides && std::ranges::all_of(floor.neighbours, roomy))
                    floor.room = (pass + 1) * spacing_;
        }
    }

    const Level& level_;
    const World& solids_;
    const BodySettings& body_;
    std::uint32_t layers_;
    Extent area_;
    double spacing_ = 0;
    int columns_ = 0, rows_ = 0;
    glm::dvec3 first_{0};
    std::vector<std::vector<Crossing>> lines_;
    std::vector<Floor> floors_;
};

} // namespace

Spawn choose_spawn(const Level& level, const World& solids, const Settings& settings,
                   const std::optional<glm::dvec3>& asked) {
    const double yaw = settings.camera.yaw == 0 && level.spawn ? level.spawn->yaw : settings.camera.yaw;
    if (asked) return {*asked, yaw};
    if (level.spawn) return {level.spawn->position, yaw};
    if (level.extent.empty())
        throw InputError(level.model.source, "", "nothing in it is solid, so there is no floor to start on");
    if (const auto floor = FloorFinder(level, solids, settings).find()) return {*floor, yaw};
    const glm::dvec3 size = level.extent.size();
    throw InputError(
        level.model.source, "",
        fmt::format("found no floor with room to stand in its {} by {} by {} m; give --spawn, or --scale{}",
                    plain_figure(size.x), plain_figure(size.y), plain_figure(size.z),
                    level.scale_hint ? " " + plain_figure(*level.scale_hint) : ""));
}

} // namespace amble::tool
