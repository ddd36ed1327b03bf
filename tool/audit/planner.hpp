// What to try from a place: chance actions, and actions aimed at whatever a look around turns up.
#pragma once

#include "audit/place_graph.hpp"

namespace amble::tool::auditor {

struct Plan {
    std::vector<Action> actions;
    bool promising = false; ///< There is a drop, a platform or a new ledge nearby.
};

/// `now` is the place's moment. `wanted` is somewhere to try for, such as a goal that has not been reached.
Plan plan_visit(const Course& course, const PlaceGraph& graph, PlaceId place, const Moment& now,
                const std::optional<Destination>& wanted, Dice dice);

} // namespace amble::tool::auditor
