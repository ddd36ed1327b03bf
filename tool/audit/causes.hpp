// Sorts all that the search met into causes, so that a long cliff is one finding.
#pragma once

#include "audit/report.hpp"
#include "audit/scout.hpp"

namespace amble::tool {

/// What a script has to do: go to a place, and then perhaps play a move.
struct Errand {
    enum class End { at_rest, fallen, hung, at_goal };

    End end = End::at_rest;
    PlaceId place = no_place;
    Move move;
    glm::dvec3 at{0};
    const Goal* goal = nullptr;
};

struct Cause {
    Finding finding;
    std::vector<Errand> errands;       ///< Any shows it. The best is first.
    std::vector<glm::dvec3> outskirts; ///< Other points that another search might give as its `at`.
};

/// Falls, traps and places to be stuck. Counts the places that are neither traps nor known not to be.
std::vector<Cause> find_causes(const Course& course, const Knowledge& known, std::int64_t& undecided_places);

/// The one cause that a finding from an earlier search is of, or null.
const Cause* cause_of_earlier(const Finding& earlier, const std::vector<Cause>& causes, const Course& course);

} // namespace amble::tool
