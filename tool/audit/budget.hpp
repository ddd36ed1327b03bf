// How the time that was allowed is shared among the stages of an audit.
#pragma once

#include <chrono>
#include <optional>

namespace amble::tool::auditor {

struct Budget {
    /// The share of the time by which each stage must end. The rest is for writing the report.
    static constexpr double search = 0.75, closing_looks = 0.85, scripts = 0.96;

    std::chrono::steady_clock::time_point began;
    std::optional<double> seconds; ///< With none, the clock decides nothing.

    double elapsed() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count(); }
    bool is_spent(double share) const { return seconds && elapsed() >= share * *seconds; }
};

} // namespace amble::tool::auditor
