// Which of today's causes the findings of an earlier audit are of.
#pragma once

#include "audit/causes.hpp"

namespace amble::tool::auditor {

struct Matches {
    std::vector<bool> causes;       ///< For each, whether the earlier findings cover it.
    std::vector<Finding> unmatched; ///< The earlier findings that are like nothing now.
};

/// A finding covers the one nearest cause of its own sort. One that states no sort stood for a whole edge or trap, so
/// it also covers the routes that lead to nothing else.
Matches match_findings(const std::vector<Finding>& earlier, const Causes& causes, const Course& course);

} // namespace amble::tool::auditor
