// A visit: goes back to a known place, plays some moves from it, and tells what they met. It changes nothing shared.
#pragma once

#include "audit/planner.hpp"

#include <map>
#include <span>
#include <tuple>

namespace amble::tool {

/// How to make something happen again: go to the outing's place, and play its move.
struct Witness {
    /// Where the last flight began.
    enum class Start : std::uint8_t { ground, spawn, portal };

    Outing outing;
    std::int64_t tick = 0; ///< When it happens.
    glm::dvec3 at{0};      ///< For a fall, the last ground. Else where the feet are.
    glm::dvec3 brink{0};   ///< For a fall, the last solid that it passed over. Else as `at`.
    glm::dvec3 beyond{0};  ///< For a fall, a point just past that, with nothing under it.
    Start start = Start::ground;
    bool inside = false; ///< For a hang: it is caught in something solid.
};

/// One witness for each cube of the grid that holds a brink.
using Sites = std::map<std::tuple<int, int, int>, Witness>;
Sites::key_type site_of(const glm::dvec3& point, const Course& course);

/// All that the search has found.
struct Knowledge {
    explicit Knowledge(const Course& course) : atlas(course), goals(course.goals.size()) {}

    Atlas atlas;
    Sites falls, hangs;
    std::vector<std::optional<Witness>> goals; ///< For each of the course's.
};

/// What one move met.
struct Trail {
    /// A known place that was crossed, or else a new one, with all but its `outing`.
    struct Step {
        PlaceId known = no_place;
        Place fresh;
        int rest = no_index;  ///< Which of the trail's `rests` is the new place's moment.
        bool dropped = false; ///< It was landed on after a drop through a fall zone.
    };

    Move move;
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
    bool lively = false, mobile = false;
};

/// One for each thread.
class Scout {
public:
    Scout(const Course& course, const Knowledge& known) : course_(course), known_(known), runner_(course) {}

    Visit visit(PlaceId place, Dice dice);

private:
    Trail follow(const Move& move, Visit& visit);
    void note_ground(Trail& trail, int ticks);
    void note_goals(Trail& trail, PlaceId from);
    void note_fall(Trail& trail, PlaceId from) const;
    void note_hang(Trail& trail, PlaceId from);
    void gather_goals();
    bool is_riding() const;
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

} // namespace amble::tool
