// What an audit explores: a level, a profile, and what follows from the two. It never changes, so threads share it.
#pragma once

#include "audit/report.hpp"
#include "game/solids.hpp"

#include <amble/character.hpp>

namespace amble::tool::auditor {

/// A pickup, or a point that was asked for.
struct Goal {
    std::string name;
    int pickup = no_index;
    glm::dvec3 position{0}; ///< At time 0.
    Extent range;           ///< The feet are in here whenever they reach it.
    double period = 0;      ///< Seconds, if it moves.
};

/// Where a platform or a volume goes.
struct Track {
    double period = 0;          ///< Seconds of its longest clip.
    std::vector<Extent> slices; ///< Around it, in each of some equal parts of the period.
    Extent whole;
    int phases = 1; ///< Parts of the period in each of which it moves by about a cell.

    const Extent& slice_at(double seconds) const { return slices[part_at(seconds, slices.size())]; }
    std::size_t part_at(double seconds, std::size_t parts) const;
};

/// A point, which a platform may carry.
struct Destination {
    glm::dvec3 point{0}; ///< In the platform's own axes, if there is one.
    int platform = no_index;
};

struct Course {
    /// The level must outlive this.
    Course(const Level& of, const Settings& profile, const CharacterState& first, const Abilities& measured,
           const std::vector<glm::dvec3>& points = {});

    const Level& level;
    Settings settings;
    Abilities abilities;
    FixedSolids fixed;
    Filter filter;
    CharacterState start;
    std::vector<Goal> goals;
    std::vector<Track> tracks; ///< Of each of the level's platforms, and then of the volumes that move.

    double cell;  ///< Metres: the width of a square of the search's grid.
    double leap;  ///< Metres: how far off a landing is worth a try.
    double climb; ///< Metres: how far up one is.

    int ticks_in(double seconds) const;
    double seconds_of(std::int64_t ticks) const { return static_cast<double>(ticks) / settings.tick_rate; }
    bool can_jump() const { return abilities.air_time > 0; }

    RigidPose platform_pose(int platform, std::int64_t tick) const;
    glm::dvec3 position_of(const Destination& destination, std::int64_t tick) const;
    glm::dvec3 position_of(const Goal& goal, std::int64_t tick) const;
    /// Whether something that moves is within `margin` of a point at that tick, or with none, at any.
    bool is_near_platform(const glm::dvec3& point, double margin, std::optional<std::int64_t> tick = {}) const;

    /// Whether a tick that ended at `tick`, and began with the feet at `from`, reached the goal.
    bool reaches(const Goal& goal, const Position& from, const CharacterState& character, std::int64_t tick) const;
    /// Moves a ball through the fixed solids.
    CastResult cast(const glm::dvec3& from, const glm::dvec3& offset, double radius = 0) const;
};

} // namespace amble::tool::auditor
