// The search stops trying for a goal once anything has touched it, however needless that action's flourishes.
#pragma once

#include "audit/router.hpp"

namespace amble::tool::auditor {

/// A walk or a plain jump to the goal from somewhere near, if there is one that is easier than the witness's way.
std::optional<Witness> plainer_way_to(const Goal& goal, const Witness& witness, const Course& course,
                                      const PlaceGraph& graph, Router& router);

} // namespace amble::tool::auditor
