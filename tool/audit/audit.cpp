#include "audit/audit.hpp"

#include "assets/text.hpp"
#include "audit/abilities.hpp"
#include "audit/comparison.hpp"
#include "audit/map.hpp"
#include "audit/matching.hpp"
#include "audit/plainer_way.hpp"
#include "audit/search.hpp"
#include "audit/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace auditor {
namespace {

double floor_area_of(const Course& course) {
    const double flattest_wall = cosine(course.settings.body.max_slope);
    double area = 0;
    for_each_still_triangle(course.level, [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        const glm::dvec3 normal = glm::cross(b - a, c - a);
        if (normal.y >= flattest_wall * glm::length(normal)) area += normal.y / 2;
    });
    return area;
}

void add_unreached_goals(const Course& course, const Knowledge& known, std::vector<Cause>& causes) {
    const NearestPlaces nearest(known.graph, course);
    for (std::size_t i = 0; i < course.goals.size(); ++i) {
        if (known.goals[i]) continue;
        const Goal& goal = course.goals[i];
        Finding finding{.kind = Fault::unreached,
                        .at = goal.position,
                        .name = goal.name,
                        .summary = "Nothing that was tried got to it.",
                        .cause = CauseKind::place,
                        .title = "Not reached: " + in_quotes(goal.name),
                        .leads_to = goal.position};
        for (const PlaceId id : nearest.find(goal.position, 1)) {
            finding.leads_to = known.graph[id].feet;
            finding.summary += fmt::format(" The nearest that the player stood is {:.1f} m away.",
                                           glm::distance(finding.leads_to, goal.position));
        }
        causes.push_back({Cause::Shape::goal, std::move(finding)});
    }
}

/// From what the search has found, fills in the report's findings and goals. The findings get their scripts first.
void report_findings(const Course& course, const Knowledge& known, const Objects& objects, const AuditOptions& options,
                     const Budget& budget, std::unique_ptr<Game> game, Report& report) {
    GroundSurvey ground(course, known);
    Router router(course, known.graph, ground);
    Causes causes = find_causes(course, known, ground, router, objects, budget, report.floor_area);
    add_unreached_goals(course, known, causes.all);
    report.undecided_places = ground.traps().undecided_places;

    Matches meant = match_findings(options.accepted, causes, course), old{std::vector(causes.all.size(), true)};
    report.not_met = std::move(meant.unmatched);
    if (options.earlier) {
        std::vector<Finding> before = options.earlier->findings;
        before.insert(before.end(), options.earlier->accepted.begin(), options.earlier->accepted.end());
        old = match_findings(before, causes, course);
        report.comparison = Comparison{.gone = std::move(old.unmatched)};
    }

    ScriptWriter writer(course, known.graph, router, budget, std::move(game));
    const Narrator narrator(course, known.graph, objects);
    for (std::size_t i = 0; i < causes.all.size(); ++i) {
        const Cause& cause = causes.all[i];
        Finding& finding = (meant.causes[i] ? report.accepted : report.findings).emplace_back(cause.finding);
        if (!cause.errands.empty()) {
            finding = narrator.describe(cause, meant.causes[i] ? writer.sketch(cause.errands.front())
                                                               : writer.show(cause.errands));
            report.missing_scripts += !meant.causes[i] && !finding.proof && budget.is_spent(Budget::scripts);
        }
        if (finding.proof)
            finding.proof->file = fmt::format("{}-{}.csv", name_of(finding.kind), report.findings.size());
        finding.is_new = !old.causes[i];
    }
    for (std::size_t i = 0; i < course.goals.size(); ++i) {
        const std::optional<Witness>& witness = known.goals[i];
        if (!witness) continue;
        const Goal& goal = course.goals[i];
        std::vector<Errand> errands{{Errand::End::at_goal, witness->from, &*witness, &goal}};
        const std::optional<Witness> plainer = budget.is_spent(Budget::scripts)
                                                   ? std::nullopt
                                                   : plainer_way_to(goal, *witness, course, known.graph, router);
        if (plainer) errands.insert(errands.begin(), {Errand::End::at_goal, plainer->from, &*plainer, &goal});
        Showing showing = writer.show(errands);
        if (showing.proof) showing.proof->file = fmt::format("goal-{}.csv", report.goals.size() + 1);
        report.missing_scripts += !showing.proof && budget.is_spent(Budget::scripts);
        report.goals.push_back({goal.name, goal.position, narrator.directions(showing), std::move(showing.proof)});
    }
}

} // namespace
} // namespace auditor

Report audit_level(const Level& level, const AuditOptions& options) {
    using namespace auditor;
    Budget budget{options.began.value_or(std::chrono::steady_clock::now())};
    if (!options.ticks) budget.seconds = options.seconds.value_or(audit_time_limit);
    auto game = std::make_unique<Game>(level, options.game);
    if (options.warn) options.warn(game->warnings());
    const Course course(level, game->settings(), game->player().state.character, measure_abilities(game->settings()),
                        options.goals);
    const Objects objects(course);
    Report report{.seed = options.seed,
                  .abilities = course.abilities,
                  .tick_rate = course.settings.tick_rate,
                  .cell = course.cell,
                  .floor_area = floor_area_of(course),
                  .left_out = !level.props.empty() || !level.enemies.empty(),
                  .spawn = to_glm(course.start.position),
                  .body_height = course.settings.body.height,
                  .body_radius = course.settings.body.radius};

    Knowledge known(course);
    const Doubts doubts = [&] {
        if (!options.earlier) return std::vector<glm::dvec3>();
        lay_tiles(course, known.graph, report);
        return doubts_after(*options.earlier, report, course);
    };
    search(course, options, budget, doubts, known, report);
    lay_tiles(course, known.graph, report);
    report_findings(course, known, objects, options, budget, std::move(game), report);
    if (options.earlier && report.comparison) {
        std::vector<Finding> gone = std::move(report.comparison->gone);
        report.comparison = compare_reports(*options.earlier, report, course, objects);
        report.comparison->source = options.earlier_source;
        report.comparison->gone = std::move(gone);
    }
    draw_level(course, known.graph, objects, report);
    report.progress.seconds = budget.elapsed();
    return report;
}

} // namespace amble::tool
