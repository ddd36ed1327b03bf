// Plays a route. Each leg is rehearsed first, in as many ways as it takes, and only one that works is played.
#pragma once

#include "audit/budget.hpp"
#include "audit/router.hpp"

namespace amble::tool::auditor {

/// Why an errand was not done.
struct Setback {
    enum class Kind : std::uint8_t {
        leg,        ///< No rehearsal of one worked.
        ending,     ///< Nor of the errand's own action.
        obstructed, ///< Something that rehearsals leave out was in the way.
        knocked,    ///< By an enemy.
        late        ///< The budget is spent.
    };

    Kind kind = Kind::leg;
    PlaceId from = no_place;
    Leg leg;
};

class Follower {
public:
    Follower(const Course& course, const PlaceGraph& graph, const Router& router, const Budget& budget)
        : course_(course), graph_(graph), router_(router), budget_(budget), rehearsal_(course) {}

    /// From `at`, where the driver is. It is obstructed by any leg that takes `patience` seconds more than it should.
    std::optional<Setback> follow(Driver& driver, PlaceId at, const Route& route, const Errand& errand,
                                  double patience);

    /// The last ground before the errand's fall.
    glm::dvec3 last_ground{0};
    /// Seconds, of the things that move near the route's actions.
    double longest_period = 0;
    /// How many times a walk that is obstructed may be taken up again from where that left the player.
    int recoveries = 0;

private:
    enum class Result : std::uint8_t { done, impossible, obstructed };

    Result attempt(Driver& driver, const auto& play, const auto& is_sound);
    Result walk(Driver& driver, const Route& route, std::size_t& next);
    Result perform(Driver& driver, PlaceId from, const Action& action, double period, const auto& play,
                   const auto& is_sound);
    Result cross(Driver& driver, const Link& link);
    Result finish(Driver& driver, const Errand& errand);
    bool is_near(const Driver& driver, PlaceId place, double cells) const;
    double period_near(PlaceId from, const glm::dvec3& end) const;

    const Course& course_;
    const PlaceGraph& graph_;
    const Router& router_;
    const Budget& budget_;
    Runner rehearsal_;
    double patience_ = 0;
};

} // namespace amble::tool::auditor
