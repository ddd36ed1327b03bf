// A visit: goes back to a known place, plays some actions from it, and tells what they met. It changes nothing shared.
#pragma once

#include "audit/planner.hpp"

#include <span>
#include <tuple>

namespace amble::tool::auditor {

/// How to make something happen again: go to a place, and play an action.
struct Witness {
    /// Where the last flight began.
    enum class Start : std::uint8_t { ground, spawn, portal };

    PlaceId from = no_place;
    Action action;
    Techniques techniques;
    std::int64_t tick = 0; ///< When it happens.
    glm::dvec3 at{0};      ///< For a fall, the last ground. Else where the feet are.
    glm::dvec3 brink{0};   ///< For a fall, the last solid that it passed over. Else as `at`.
    glm::dvec3 beyond{0};  ///< For a fall, a point just past that, with nothing under it.
    Start start = Start::ground;
    bool inside = false; ///< For a hang: it is caught in something solid.
};

/// All that the search has found.
struct Knowledge {
    explicit Knowledge(const Course& course) : graph(course), goals(course.goals.size()) {}

    PlaceGraph graph;
    /// The best for each cube that holds a brink, region that it is reached from, and whether that takes only a walk.
    std::map<std::tuple<Cube, PlaceId, bool>, Witness> falls;
    std::map<Cube, Witness> hangs;
    std::vector<std::optional<Witness>> goals; ///< For each of the course's.
};

/// What one action met.
struct Trail {
    /// A place that was crossed.
    struct Step {
        PlaceId known = no_place;
        Place fresh;          ///< If it is not known.
        int rest = no_index;  ///< Which of the trail's `rests` is the new place's moment.
        Link link;            ///< From the place that was visited, with all but its `to` and its `action`.
        bool dropped = false; ///< It was landed on after a drop through a fall zone.
    };

    Action action;
    std::vector<Step> steps;
    std::vector<Moment> rests;
    std::vector<std::pair<int, Witness>> goals;
    std::optional<Witness> fall, hang;
    bool balked = false;  ///< A plain walk ran into something, close to its start.
    bool dropped = false; ///< It ended in a fall, through a fall zone.
};

struct Visit {
    PlaceId place = no_place;
    Moment moment;
    std::vector<Trail> trails;
    std::int64_t ticks = 0;
    bool eventful = false, mobile = false;
};

/// One for each thread.
class Explorer {
public:
    Explorer(const Course& course, const Knowledge& known) : course_(course), known_(known), runner_(course) {}

    /// With no `aim`, it tries for any goal that is near.
    Visit visit(PlaceId place, const std::optional<glm::dvec3>& aim, Dice dice);

private:
    std::optional<Destination> choose_goal(const Place& place, Dice& dice) const;
    Trail follow(const Action& action, Visit& visit);
    void note_place(Trail& trail, PlaceId from, const ActionRun& run);
    void note_goals(Trail& trail, PlaceId from, const ActionRun& run);
    void note_fall(Trail& trail, PlaceId from, const ActionRun& run) const;
    void note_hang(Trail& trail, PlaceId from, const ActionRun& run);
    void gather_goals();
    bool passes_fall_zone(std::span<const glm::dvec3> way) const;

    const Course& course_;
    const Knowledge& known_;
    Runner runner_;
    std::vector<glm::dvec3> flight_; // the last ground, and each tick since
    std::size_t after_portal_ = 0;   // the first of those after the last portal, or 0
    bool has_landed_ = false;        // since the spawn
    std::vector<int> goals_near_;    // not yet reached, and near `gathered_at_`
    glm::dvec3 gathered_at_{0};
};

} // namespace amble::tool::auditor
