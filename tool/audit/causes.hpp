// Sorts all that the search met by cause: a hole, an edge or a pit, or a way off ordinary ground that leads to some.
#pragma once

#include "audit/budget.hpp"
#include "audit/objects.hpp"
#include "audit/router.hpp"

namespace amble::tool::auditor {

/// A whole edge, trap or place to be stuck, however it is reached. A report of version 1 had a finding for each.
struct Hazard {
    Fault kind = Fault::fall;
    std::vector<glm::dvec3> spots;
    std::vector<glm::dvec3> outskirts; ///< Where falls over it set out from.
};

struct Cause {
    enum class Shape : std::uint8_t { edge, hole, trap, hang, sealed_spawn, goal, route };

    Shape shape = Shape::edge;
    Finding finding;                   ///< With no words yet.
    std::vector<Errand> errands;       ///< Any shows it. The best is first.
    std::vector<glm::dvec3> outskirts; ///< Other points that another search might give as its `at`.
    std::set<int> hazards;             ///< Those that a route leads to.
    double area = 0;                   ///< Square metres: of a trap, or of the ground beyond a route.
    double difficulty = 0;             ///< In jumps or the like.
};

struct Causes {
    std::vector<Cause> all; ///< The easiest first.
    std::vector<Hazard> hazards;
};

/// All but the goals that were not reached. `floor_area` is the whole level's.
Causes find_causes(const Course& course, const Knowledge& known, GroundSurvey& ground, Router& router,
                   const Objects& objects, const Budget& budget, double floor_area);

} // namespace amble::tool::auditor
