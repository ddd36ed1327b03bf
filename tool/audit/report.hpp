// What an audit found. docs/audit.md describes the files that it becomes.
#pragma once

#include "assets/script.hpp"
#include "game/geometry.hpp"

#include <array>

namespace amble::tool {

enum class Fault { fall, trap, stuck, unreached };
constexpr std::array<std::string_view, 4> fault_names{"fall", "trap", "stuck", "unreached"};
constexpr std::string_view name_of(Fault fault) {
    return fault_names[static_cast<int>(fault)];
}

/// A run from the spawn.
struct Proof {
    std::string file; ///< Of the script, in the report's folder.
    Script script;
    std::vector<glm::dvec3> path;
    bool reproduced = false; ///< It did what it should in the whole game, with props and enemies.
};

struct Finding {
    Fault kind = Fault::fall;
    glm::dvec3 at{0};
    std::string name;              ///< Of the goal, if it is one.
    std::string summary;           ///< A sentence.
    std::vector<glm::dvec3> spots; ///< All along the edge, or all over the trap.
    std::optional<Proof> proof;
};

struct ReachedGoal {
    std::string name;
    glm::dvec3 at{0};
    Proof proof;
};

/// A square of floor that was reached.
struct Tile {
    glm::ivec2 square{0}; ///< Along x and z, in tile widths.
    double height = 0;
    bool homeward = true; ///< A way back was found.
};

enum class Stop { settled, budget, limit, interrupted };

struct Progress {
    std::int64_t ticks = 0;
    double seconds = 0;
    double share = 0; ///< Of the work, 0 to 1. Without a budget, a guess.
    double area = 0;  ///< Square metres reached, counting each floor.
    std::int64_t places = 0, untried_places = 0;
    int goals_reached = 0;
    bool settled = false; ///< The search has stopped finding new ground.
};

struct Report {
    std::vector<Finding> findings, accepted;
    std::vector<ReachedGoal> goals;
    std::vector<Finding> not_met; ///< Accepted findings that match nothing now.

    Progress progress;
    Stop stop = Stop::settled;
    std::uint64_t seed = 0;
    double tick_rate = 0, cell = 0;
    double floor_area = 0;             ///< Of all that is flat enough to stand on, roofs and sealed rooms included.
    std::int64_t undecided_places = 0; ///< No way back was found, but the search ended before a hard look.
    bool left_out = false;             ///< The level has props or enemies, which the search leaves out.

    glm::dvec3 spawn{0};
    double tile_width = 1, headroom = 0;
    std::vector<Tile> tiles;    ///< In order of z, x and height.
    std::vector<Tile> backdrop; ///< The top of the level, in squares that were not reached.
};

/// How the level was named on the command line.
struct Invocation {
    std::string level;
    std::string arguments; ///< The level and the common options, quoted for a shell.
    std::filesystem::path folder;
    std::string quoted_folder;
};

/// Throws InputError if the folder holds someone else's file under a name that a report uses.
void refuse_foreign_files(const std::filesystem::path& folder);

/// Writes report.json, report.html and the scripts, and removes the scripts that the last report there named.
void write_report(const Report& report, const Invocation& invocation);

/// The findings, accepted findings and tiles of a report.json, or of a file of findings to accept. Throws InputError.
Report read_report(const std::filesystem::path& path);

/// A sentence on whether the search was done.
std::string verdict_on_search(const Report& report);

} // namespace amble::tool
