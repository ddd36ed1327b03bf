// What a change to a level or a profile has lost and gained, from two reports.
#pragma once

#include "audit/objects.hpp"

namespace amble::tool::auditor {

/// Where the search should try again, lest chance alone make ground seem lost or a fault gone. `now` needs only tiles.
std::vector<glm::dvec3> doubts_after(const Report& earlier, const Report& now, const Course& course);

/// All but `source` and the findings that are gone.
Comparison compare_reports(const Report& earlier, const Report& now, const Course& course, const Objects& objects);

} // namespace amble::tool::auditor
