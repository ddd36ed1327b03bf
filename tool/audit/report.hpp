// What an audit found. docs/audit.md describes the files that it becomes.
#pragma once

#include "assets/script.hpp"
#include "game/geometry.hpp"

#include <array>
#include <cstdint>

namespace amble::tool {

/// What becomes of the player.
enum class Fault { fall, trap, stuck, unreached };
constexpr std::array<std::string_view, 4> fault_names{"fall", "trap", "stuck", "unreached"};
constexpr std::string_view name_of(Fault fault) {
    return fault_names[static_cast<int>(fault)];
}

/// What is at a finding's `at`.
enum class CauseKind {
    unstated, ///< In a report of version 1, or an entry that was typed.
    place,    ///< The fault itself: a hole, an edge, a pit or a goal.
    route     ///< A way off ordinary ground, which leads to the fault.
};
constexpr std::array<std::string_view, 3> cause_kind_names{"", "place", "route"};

/// What a profile does on a test floor.
struct Abilities {
    double speed = 0;          ///< m/s, at the fastest on the ground.
    double air_time = 0;       ///< Seconds of one full jump; 0 for a profile that cannot jump.
    double longest_flight = 0; ///< Seconds, with any jumps and dashes in the air.
    double leap = 0;           ///< Metres of the longest flight on the level.
    double climb = 0;          ///< Metres to the highest ledge that it gets onto.
};

/// A run from the spawn.
struct Proof {
    std::string file; ///< Of the script, in the report's folder.
    Script script;
    bool reproduced = false; ///< It did what it should in the whole game, with props and enemies.
};

/// The way that a finding or a goal is reached from the spawn.
struct Directions {
    std::vector<std::string> steps;
    std::vector<std::vector<glm::dvec3>> path; ///< The feet. Each portal starts another line.
};

struct Finding {
    Fault kind = Fault::fall;
    glm::dvec3 at{0};
    std::string name;    ///< Of the goal, if it is one.
    std::string summary; ///< A sentence.
    CauseKind cause = CauseKind::unstated;
    std::string title;
    std::string ease;                 ///< A word or two, for all but a goal.
    std::vector<std::string> objects; ///< The names of those at `at`, the likeliest to need moving first.
    glm::dvec3 leads_to{0};           ///< Of a route: where it lands. Else as `at`.
    std::vector<glm::dvec3> spots;    ///< All along the edge, all over the trap, or wherever the route may start.
    std::vector<glm::dvec3> beyond;   ///< Of a route: the edges and traps that it leads to.
    Directions directions;
    std::optional<Proof> proof; ///< Absent for a goal, for one that was accepted, or if time ran out.
    bool is_new = false;        ///< The report that this one is compared with had none like it.
};

struct ReachedGoal {
    std::string name;
    glm::dvec3 at{0};
    Directions directions;
    std::optional<Proof> proof; ///< Absent if time ran out.
};

/// A square of floor that was reached.
struct Tile {
    glm::ivec2 square{0}; ///< Along x and z, in tile widths.
    double height = 0;
    bool has_way_back = true;
    bool covered = false; ///< Something solid is over it.

    glm::dvec3 middle(double width) const { return {(square.x + 0.5) * width, height, (square.y + 0.5) * width}; }
};

/// One of the level's solid objects, as the report's page draws it.
struct DrawnObject {
    enum class Kind { solid, platform, marked, invisible, water };

    std::string name;
    Kind kind = Kind::solid;
    std::vector<glm::dvec3> positions;
    std::vector<std::uint32_t> indices;
};

/// A patch of floor that only one of two audits reached.
struct GroundChange {
    glm::dvec3 at{0};
    double area = 0;
    std::string object;         ///< That it is on now, if any.
    bool floor_remains = false; ///< Of ground that was lost: it is cut off, rather than taken away or built on.
    std::vector<glm::dvec3> spots;
};

struct GoalChange {
    std::string name;
    glm::dvec3 at{0};
    bool is_in_both = true; ///< Else it was taken out of the level, or added.
};

/// What differs from an earlier report. The findings that are new say so themselves.
struct Comparison {
    std::string source;
    std::vector<Finding> gone;
    std::vector<GoalChange> goals_lost, goals_gained;
    std::vector<GroundChange> ground_lost, ground_gained; ///< The largest first.
    std::optional<Abilities> abilities;                   ///< The earlier ones, if they differ.
    bool settled = false;                                 ///< Both searches had.
};

enum class Stop { settled, budget, limit, interrupted };

struct Progress {
    std::int64_t ticks = 0;
    double seconds = 0;    ///< Since the audit began.
    double share = 0;      ///< Of the search, 0 to 1. Without a budget, a guess.
    double area = 0;       ///< Square metres of ground reached, counting each floor.
    double water_area = 0; ///< And of the surface of water.
    std::int64_t places = 0, untried_places = 0;
    int goals_reached = 0;
    bool settled = false; ///< The search has stopped finding new ground.
};

struct Report {
    std::vector<Finding> findings, accepted; ///< The easiest first.
    std::vector<ReachedGoal> goals;
    std::vector<Finding> not_met; ///< Accepted findings that match nothing now.
    std::optional<Comparison> comparison;

    Progress progress;
    Stop stop = Stop::settled;
    std::uint64_t seed = 0;
    std::optional<Abilities> abilities; ///< Absent from version 1.
    double tick_rate = 0, cell = 0;
    double floor_area = 0;             ///< Of all that is flat enough to stand on, roofs and sealed rooms included.
    std::int64_t undecided_places = 0; ///< No way back was found, but the search ended before a hard look.
    int missing_scripts = 0;           ///< Those for which the budget left no time.
    bool left_out = false;             ///< The level has props or enemies, which the search leaves out.

    glm::dvec3 spawn{0};
    double tile_width = 1, body_height = 0, body_radius = 0;
    std::vector<Tile> tiles; ///< In order of z, x and height.
    Extent shown;            ///< The part of the level that the page opens on.
    std::vector<DrawnObject> drawing;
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

/// The findings, goals, tiles and abilities of a report.json, or of a file of findings to accept. With `whole`, a file
/// that is only the latter is refused. Throws InputError.
Report read_report(const std::filesystem::path& path, bool whole = false);

/// Its title and its ease, fit to print.
std::string heading_of(const Finding& finding);

/// Sentences on whether the search was done.
std::string verdict_on_search(const Report& report);

/// One line on a change, for the terminal and the page.
struct ChangeLine {
    bool is_loss = false;
    std::string heading, text;
    std::optional<glm::dvec3> at;
    const GroundChange* ground = nullptr;
};

/// All of a comparison but its new findings, the losses first.
std::vector<ChangeLine> describe_changes(const Report& report);

} // namespace amble::tool
