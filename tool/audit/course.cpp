#include "audit/course.hpp"

#include "game/pickups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace amble::tool::auditor {
namespace {

constexpr double goal_reach = 1; // Metres from the feet.

/// 1 m for a person. A giant's or a mouse's is doubled or halved to suit.
double cell_for(const BodySettings& body) {
    constexpr double least_radii = 1.5, most_radii = 5;
    double cell = 1;
    while (cell < least_radii * body.radius) cell *= 2;
    while (cell > most_radii * body.radius) cell /= 2;
    return cell;
}

/// `pose_at` takes seconds, and places `box`.
Track track_of(const Motion& motion, const Extent& box, double cell, const auto& pose_at) {
    constexpr int slices = 256, samples = 2; // in each slice
    const std::vector<double> clips = motion.clip_seconds();
    Track track{clips.empty() ? 0 : std::ranges::max(clips)};
    double travel = 0;
    RigidPose pose = pose_at(0.0);
    for (int slice = 0; slice < slices; ++slice) {
        Extent around;
        double stride = 0;
        around.add(box, pose.matrix());
        for (int sample = 1; sample <= samples; ++sample) {
            const RigidPose next = pose_at(track.period * (slice * samples + sample) / (slices * samples));
            for (const glm::dvec3& corner : {box.min, box.max})
                stride = std::max(stride, glm::distance(pose.to_world(corner), next.to_world(corner)));
            around.add(box, next.matrix());
            pose = next;
        }
        travel += stride * samples;
        track.slices.push_back(around.grown(stride));
        track.whole.add(track.slices.back(), glm::dmat4(1));
    }
    track.phases = static_cast<int>(std::clamp<double>(travel / cell, 1, slices));
    if (std::ranges::count(clips, track.period) < std::ssize(clips)) track.slices = {track.whole}; // It never repeats.
    return track;
}

Goal pickup_goal(const Course& course, int index) {
    const Pickup& pickup = course.level.pickups[index];
    const glm::dvec3 start = pickup.position_at(0);
    Track track{.whole = {start, start}};
    if (pickup.motion.moves())
        track = track_of(pickup.motion, {glm::dvec3(0), glm::dvec3(0)}, course.cell,
                         [&](double seconds) { return RigidPose{pickup.position_at(seconds)}; });
    const double reach = course.settings.body.height + pickup_radius + course.cell;
    const bool travels = glm::length(track.whole.size()) > pickup_radius / 2; // A spin or a bob is no travel.
    return {pickup.name, index, start, track.whole.grown(reach), travels ? track.period : 0};
}

} // namespace

std::size_t Track::part_at(double seconds, std::size_t parts) const {
    if (!(period > 0)) return 0;
    const double turns = seconds / period;
    return std::min(parts - 1, static_cast<std::size_t>((turns - std::floor(turns)) * static_cast<double>(parts)));
}

Course::Course(const Level& of, const Settings& profile, const CharacterState& first, const Abilities& measured,
               const std::vector<glm::dvec3>& points)
    : level(of), settings(profile), abilities(measured), fixed(of), filter{walking_layers(profile)}, start(first),
      cell(cell_for(profile.body)), leap(measured.leap + measured.speed * profile.jump.coyote_time + 2 * cell),
      climb(measured.climb + profile.body.radius) {
    const auto add_track = [&](const auto& mover, const Extent& box) {
        tracks.push_back(track_of(mover.motion, box, cell, [&](double seconds) { return mover.pose_at(seconds); }));
    };
    for (const Solid& platform : level.platforms) {
        Extent box;
        for (const glm::vec3& position : platform.mesh.positions) box.add(position);
        add_track(platform, box);
    }
    for (const Zone& zone : level.zones)
        if (zone.moves && zone.mark != Mark::hint && zone.mark != Mark::checkpoint) add_track(zone, zone.box);
    for (int index = 0; index < std::ssize(level.pickups); ++index) goals.push_back(pickup_goal(*this, index));
    for (const glm::dvec3& point : points)
        goals.push_back({fmt::format("--goal {},{},{}", point.x, point.y, point.z), no_index, point,
                         Extent{point, point}.grown(goal_reach)});
}

int Course::ticks_in(double seconds) const {
    return static_cast<int>(std::ceil(seconds * settings.tick_rate));
}

RigidPose Course::platform_pose(int platform, std::int64_t tick) const {
    return level.platforms[platform].pose_at(seconds_of(tick));
}

glm::dvec3 Course::position_of(const Destination& destination, std::int64_t tick) const {
    if (destination.platform == no_index) return destination.point;
    return platform_pose(destination.platform, tick).to_world(destination.point);
}

glm::dvec3 Course::position_of(const Goal& goal, std::int64_t tick) const {
    return goal.pickup == no_index ? goal.position : level.pickups[goal.pickup].position_at(seconds_of(tick));
}

bool Course::is_near_platform(const glm::dvec3& point, double margin, std::optional<std::int64_t> tick) const {
    const Extent around = Extent{point, point}.grown(margin);
    const auto meets = [&](const Extent& slice) { return slice.meets(around); };
    return std::ranges::any_of(tracks, [&](const Track& track) {
        return meets(track.whole) &&
               (tick ? meets(track.slice_at(seconds_of(*tick))) : std::ranges::any_of(track.slices, meets));
    });
}

bool Course::reaches(const Goal& goal, const Position& from, const CharacterState& character, std::int64_t tick) const {
    const glm::dvec3 feet = to_glm(character.position);
    if (!goal.range.holds(feet)) return false;
    if (goal.pickup == no_index) return glm::distance(feet, goal.position) <= goal_reach;
    return touches_pickup(position_of(goal, tick), from, character, settings.body);
}

CastResult Course::cast(const glm::dvec3& from, const glm::dvec3& offset, double radius) const {
    return cast_ball(fixed.world, to_position(from), to_position(from + offset), static_cast<float>(radius), filter);
}

} // namespace amble::tool::auditor
