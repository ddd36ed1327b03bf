// Plays a level in every way that it can think of, to find its holes and traps. docs/audit.md says how.
//
// In order: `abilities` measures the profile; `search` sends `explorer`s out with a `planner`'s actions, and fills a
// `place_graph`; `ground` tells ordinary ground from the rest; `causes` finds where routes leave it; `matching` and
// `comparison` look at earlier reports; `script_writer` and `words` show the way; and `map` draws it.
#pragma once

#include "audit/report.hpp"
#include "game/game.hpp"

#include <chrono>
#include <functional>

namespace amble::tool {

/// With no budget, an audit that is still finding new ground ends within this many seconds.
constexpr double audit_time_limit = 300;

struct AuditOptions {
    GameOptions game;
    std::vector<glm::dvec3> goals;
    std::vector<Finding> accepted;
    std::optional<double> seconds;     ///< A budget for the whole audit.
    std::optional<std::int64_t> ticks; ///< One for the search. The result then depends on nothing but the seed.
    std::uint64_t seed = 1;
    int threads = 0; ///< 0 is one for each core.
    /// Called many times a second. Returning false ends the search.
    std::function<bool(const Progress&)> watch;
    /// Called once, before the search, with the game's warnings.
    std::function<void(const std::vector<std::string>&)> warn;
    std::optional<Report> earlier; ///< To compare with.
    std::string earlier_source;
    /// When the clock started, if that was before the audit: loading counts too.
    std::optional<std::chrono::steady_clock::time_point> began;
};

/// Throws InputError.
Report audit_level(const Level& level, const AuditOptions& options);

} // namespace amble::tool
