#include "audit/matching.hpp"

#include <algorithm>

namespace amble::tool::auditor {
namespace {

/// Lower is nearer. A leap may set out from beside another edge, so outskirts come last.
using Nearness = std::pair<bool, double>;

struct Nearest {
    const Finding& earlier;
    double reach;
    Nearness nearness{true, reach};
    int index = no_index;

    void consider(int candidate, std::span<const glm::dvec3> points, bool are_outskirts = false) {
        for (const glm::dvec3& point : points) {
            const Nearness rank(are_outskirts, glm::distance(point, earlier.at));
            if (rank.second > reach || rank > nearness) continue;
            nearness = rank;
            index = candidate;
        }
    }
};

/// What a route leads to first may differ from one search to the next, so its kind does not count.
bool is_same_sort(const Finding& earlier, const Finding& now) {
    if (earlier.cause == CauseKind::route) return now.cause == CauseKind::route;
    return earlier.kind == now.kind && (earlier.cause == CauseKind::unstated || earlier.cause == now.cause);
}

} // namespace

Matches match_findings(const std::vector<Finding>& earlier, const Causes& causes, const Course& course) {
    constexpr double reach_cells = 2;
    constexpr double rounding = 0.01; // Metres. A goal stays put, and the one beside it is another matter.
    Matches matches{std::vector<bool>(causes.all.size())};
    std::set<int> hazards;
    for (const Finding& finding : earlier) {
        const double reach = finding.kind == Fault::unreached ? rounding : reach_cells * course.cell;
        Nearest cause{finding, reach}, hazard{finding, reach};
        for (int i = 0; i < std::ssize(causes.all); ++i) {
            const Finding& now = causes.all[i].finding;
            if (!is_same_sort(finding, now)) continue;
            cause.consider(i, {&now.at, 1});
            cause.consider(i, now.spots);
            cause.consider(i, causes.all[i].outskirts, true);
        }
        for (int i = 0; i < std::ssize(causes.hazards) && finding.cause == CauseKind::unstated; ++i) {
            if (causes.hazards[i].kind != finding.kind) continue;
            hazard.consider(i, causes.hazards[i].spots);
            hazard.consider(i, causes.hazards[i].outskirts, true);
        }
        // A point on a crate means the crate, and one on the wall above a gap does not mean the gap.
        const Nearness bar(hazard.nearness.first, hazard.nearness.second + course.cell / 2);
        const bool means_cause = cause.index != no_index && cause.nearness <= bar;
        const bool means_route = means_cause && causes.all[cause.index].finding.cause == CauseKind::route &&
                                 cause.nearness <= hazard.nearness;
        if (means_cause) matches.causes[cause.index] = true;
        if (hazard.index != no_index && !means_route) hazards.insert(hazard.index);
        if (!means_cause && hazard.index == no_index) matches.unmatched.push_back(finding);
    }
    for (std::size_t i = 0; i < causes.all.size(); ++i)
        if (!causes.all[i].hazards.empty() && std::ranges::includes(hazards, causes.all[i].hazards))
            matches.causes[i] = true;
    return matches;
}

} // namespace amble::tool::auditor
