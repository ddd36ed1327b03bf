// Narrow ways between walls, through which alone an open edge may be reached.
#pragma once

#include "audit/hazards.hpp"

namespace amble::tool::auditor {

/// The two sides of a narrow way.
struct Jambs {
    glm::dvec3 left, right;
};

/// Those that the line between two feet passes, if it goes through a gap of about a door's width or less.
std::optional<Jambs> find_jambs(const Course& course, const glm::dvec3& from, const glm::dvec3& to);

/// The places from which an edge is walked to through no such gap. Empty if the player starts among them.
std::vector<PlaceId> ground_outside(const Edge& edge, const Course& course, const PlaceGraph& graph);

} // namespace amble::tool::auditor
