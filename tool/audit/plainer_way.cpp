#include "audit/plainer_way.hpp"

#include <algorithm>

namespace amble::tool::auditor {

std::optional<Witness> plainer_way_to(const Goal& goal, const Witness& witness, const Course& course,
                                      const PlaceGraph& graph, Router& router) {
    constexpr double reach_cells = 2;
    constexpr std::size_t most_starts = 8;
    constexpr float longest_run = 2; // seconds
    if (witness.techniques.empty() || goal.period > 0) return {};
    std::vector<PlaceId> starts = graph.ground_near(goal.position, reach_cells * course.cell);
    std::ranges::stable_sort(starts, {}, [&](PlaceId id) { return glm::distance(graph[id].feet, goal.position); });
    starts.resize(std::min(starts.size(), most_starts));
    starts.push_back(witness.from);

    std::optional<Witness> best;
    double least = router.effort_to(witness.from) + witness.techniques.effort();
    Runner runner(course);
    for (const Action::Leap leap : {Action::Leap::none, Action::Leap::timed}) {
        const Action action{.run = longest_run, .leap = leap, .target = Destination{goal.position}};
        for (const PlaceId from : starts) {
            if (router.effort_to(from) >= least) continue;
            runner.goal = nullptr;
            graph.go_to(from, runner);
            runner.goal = &goal;
            ActionRun run(action, runner);
            while (const std::optional<ScriptRow> row = run.next()) runner.tick(*row);
            const double effort = router.effort_to(from) + run.techniques().effort();
            if (!runner.at_goal || effort >= least) continue;
            least = effort;
            best = {from, action, run.techniques(), runner.now.tick, runner.now.feet(), runner.now.feet()};
        }
    }
    return best;
}

} // namespace amble::tool::auditor
