// The search, after Go-Explore (Ecoffet and others, 2019): return to a known place, and explore from there.
//
// It goes in rounds. The visits of a round only read what is known, and what they met is added in order afterwards, so
// threads change nothing. Rounds make up sweeps, each of which doubles the visits that a place is due.
#pragma once

#include "audit/audit.hpp"
#include "audit/budget.hpp"
#include "audit/explorer.hpp"

namespace amble::tool::auditor {

/// Whether a place with no known way back has been tried enough to say so.
bool has_had_hard_look(const Place& place);

/// Lower is a better witness to a fall: the easier, then one that leaves from nearer to the brink, then the sooner.
std::tuple<double, double, std::int64_t> rank_of(const Witness& witness, const Course& course);

/// Gives points that should be tried for, besides the goals. It is asked before each sweep.
using Doubts = std::function<std::vector<glm::dvec3>()>;

/// Fills in `known`, and the report's `progress` and `stop`.
void search(const Course& course, const AuditOptions& options, const Budget& budget, const Doubts& doubts,
            Knowledge& known, Report& report);

} // namespace amble::tool::auditor
