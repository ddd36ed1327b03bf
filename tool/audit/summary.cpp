// The sentences of a report that the terminal, the page and the playground share.
#include "assets/text.hpp"
#include "audit/audit.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

std::string abilities_text(const Abilities& can) {
    return fmt::format("runs at {:.1f} m/s, leaps {:.1f} m and climbs {:.2f} m", can.speed, can.leap, can.climb);
}

std::string ground_text(const GroundChange& ground) {
    return fmt::format("{:.0f} m²{}", std::max(1.0, ground.area),
                       ground.object.empty() ? "" : " on " + in_quotes(ground.object));
}

} // namespace

std::string heading_of(const Finding& finding) {
    // Version 1 had no titles.
    const std::string untitled = std::string(name_of(finding.kind)) + (finding.name.empty() ? "" : " " + finding.name);
    return printable((finding.title.empty() ? untitled : finding.title) +
                     (finding.ease.empty() ? "" : " (" + finding.ease + ")"));
}

std::string verdict_on_search(const Report& report) {
    std::string text = "The search had stopped finding new ground.";
    if (!report.progress.settled) {
        const std::string why = report.stop == Stop::interrupted ? "was interrupted"
                                : report.stop == Stop::budget    ? "used up its budget"
                                                              : fmt::format("met its limit of {} s", audit_time_limit);
        text = fmt::format("The search {} before it had stopped finding new ground, so there may be more.", why);
    }
    if (report.undecided_places > 0)
        text += fmt::format(" From {} of its places it had found no way back yet, and had not looked hard.",
                            report.undecided_places);
    if (report.missing_scripts > 0)
        text += fmt::format(" The budget left no time for {} of the scripts.", report.missing_scripts);
    if (report.comparison && !report.comparison->settled)
        text += " One of the two searches was cut short, so some differences may be chance.";
    return text;
}

std::vector<ChangeLine> describe_changes(const Report& report) {
    std::vector<ChangeLine> lines;
    if (!report.comparison) return lines;
    const Comparison& changes = *report.comparison;
    for (const GoalChange& goal : changes.goals_lost)
        lines.push_back({true, "Goal lost",
                         in_quotes(goal.name) + (goal.is_in_both ? " is no longer reached." : " is no longer a goal."),
                         goal.at});
    for (const GroundChange& ground : changes.ground_lost)
        lines.push_back({true, "Ground lost",
                         ground_text(ground) + (ground.floor_remains ? ", which is still there but cut off."
                                                                     : ", which was taken away or built on."),
                         ground.at, &ground});
    for (const GoalChange& goal : changes.goals_gained)
        lines.push_back({false, "Goal gained",
                         in_quotes(goal.name) + (goal.is_in_both ? " is now reached." : " is new, and is reached."),
                         goal.at});
    for (const GroundChange& ground : changes.ground_gained)
        lines.push_back({false, "Ground gained", ground_text(ground) + ".", ground.at, &ground});
    for (const Finding& finding : changes.gone)
        if (finding.kind != Fault::unreached ||
            std::ranges::count(changes.goals_gained, finding.name, &GoalChange::name) == 0)
            lines.push_back({false, "Finding gone", heading_of(finding) + ".", finding.at});
    if (changes.abilities && report.abilities)
        lines.push_back({false, "Profile changed",
                         fmt::format("Before: {}. Now: {}.", abilities_text(*changes.abilities),
                                     abilities_text(*report.abilities))});
    return lines;
}

} // namespace amble::tool
