// The ways off ordinary ground, gathered by where they start.
#pragma once

#include "audit/ground.hpp"
#include "audit/objects.hpp"

namespace amble::tool::auditor {

/// Onto exposed ground, or straight out of the level.
struct Departure {
    PlaceId from = no_place;
    glm::dvec3 take_off{0}, landing{0}; ///< For a fall, the landing is its brink.
    std::optional<Way> way;
    const Witness* fall = nullptr; ///< If there is no way.
};

/// Each group has one cause, such as a crate, a low fence or a gap.
std::vector<std::vector<Departure>> find_departures(const Course& course, const PlaceGraph& graph, GroundSurvey& ground,
                                                    const Objects& objects);

} // namespace amble::tool::auditor
