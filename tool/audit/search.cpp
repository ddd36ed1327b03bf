#include "audit/search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace amble::tool::auditor {
namespace {

constexpr std::size_t round_visits = 256;   // Enough to keep many cores busy, and few enough to stop promptly.
constexpr std::uint32_t eventful_share = 6; // A place by a wall or a drop gets this many visits for one on open floor.
constexpr std::uint32_t hard_look = 8;      // Visits on open floor before a place may be called a trap.
constexpr std::uint32_t settling_due = 4;   // Visits on open floor before the search may be called done.
constexpr int closing_rounds = 24;          // At most, after the search proper, to finish those looks.
constexpr double settling_growth = 0.01;    // A sweep that adds a smaller share of area has found no new ground.

std::uint32_t share_of(const Place& place) {
    return place.eventful ? eventful_share : 1;
}

class Search {
public:
    Search(const Course& course, const AuditOptions& options, const Budget& budget, const Doubts& doubts,
           Knowledge& known)
        : course_(course), options_(options), budget_(budget), doubts_(doubts), known_(known), graph_(known.graph) {
        const unsigned threads = options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
        for (std::size_t i = 0; i < std::clamp<std::size_t>(threads, 1, round_visits); ++i)
            explorers_.emplace_back(course, known);
    }

    Stop run() {
        std::optional<Stop> stop;
        for (untried_.push_back(start_place); !stop; stop = take_stock()) {
            const std::vector<Call> round = next_round();
            if (round.empty())
                next_sweep();
            else if (aimed_.empty() && progress.ticks > next_aim_ticks_)
                aim_at({});
            play(round, Budget::search);
        }
        if (stop != Stop::interrupted) finish_hard_looks();
        progress.untried_places = 0;
        for (PlaceId id = home_place; id < graph_.size(); ++id) progress.untried_places += graph_[id].visits == 0;
        return *stop;
    }

    Progress progress;

private:
    /// One visit to a place. Its number decides its actions.
    struct Call {
        PlaceId place;
        std::uint64_t number;
        bool last; // of this round's that the place was due
        std::optional<glm::dvec3> aim;
    };

    std::uint32_t visits_due(PlaceId id) const {
        if (id == start_place && graph_.size() > 1) return 0;
        const Place& place = graph_[id];
        std::uint32_t due = place.remote && place.eventful ? due_ + 1 : due_;
        if (!place.is_fixed_ground() && !place.eventful) ++due; // A first visit seldom shows what is near these.
        const std::uint32_t all = share_of(place) * (place.has_way_back ? due : hard_look + 2 * (due_ - 1));
        return all - std::min(all, place.visits);
    }

    void enqueue(PlaceId id) {
        const Place& place = graph_[id];
        if (visits_due(id) == 0) return;
        (!place.has_way_back || (place.remote && place.eventful) ? pressing_ : others_).push_back(id);
    }

    /// A place with no way back gets as many visits as it has had, so that its hard look takes few rounds.
    void add_visits(PlaceId id, std::vector<Call>& round) const {
        const Place& place = graph_[id];
        const std::uint32_t count =
            std::min(visits_due(id), place.has_way_back ? 1 : std::clamp(place.visits, 1U, 2 * hard_look));
        for (std::uint32_t i = 0; i < count; ++i) round.push_back({id, place.visits + i, i + 1 == count});
    }

    /// New ground comes first. The rest keep a part of each round, so that a short search still finds what is near.
    std::vector<Call> next_round() {
        std::vector<Call> round;
        const auto take = [&](std::deque<PlaceId>& queue, std::size_t until) {
            for (; !queue.empty() && round.size() < until; queue.pop_front()) add_visits(queue.front(), round);
        };
        const auto take_aimed = [&](std::size_t until) {
            for (; !aimed_.empty() && round.size() < until; aimed_.pop_front()) round.push_back(aimed_.front());
        };
        take_aimed(round_visits / 8);
        take(pressing_, round_visits / 4);
        take(others_, 3 * round_visits / 8);
        take(untried_, round_visits);
        take_aimed(round_visits);
        take(pressing_, round_visits);
        take(others_, round_visits);
        return round;
    }

    /// One perch that was found late would keep a whole pit from being called a trap, so it gets its look now.
    void finish_hard_looks() {
        for (int left = closing_rounds; left > 0 && !budget_.is_spent(Budget::closing_looks); --left) {
            std::vector<Call> round;
            bool suspected = false;
            for (PlaceId id = 0; id < graph_.size(); ++id) {
                if (graph_[id].has_way_back) continue;
                const bool is_apart = graph_.region_of(id) != graph_.region_of(home_place);
                suspected |= graph_[id].visits >= (is_apart ? 1 : hard_look);
                if (!has_had_hard_look(graph_[id]) && round.size() < round_visits) add_visits(id, round);
            }
            if (!suspected || round.empty()) break;
            play(round, Budget::closing_looks);
        }
        count_up();
    }

    /// Once that share of the budget is spent, the rest of the round is left out.
    void play(const std::vector<Call>& round, double share) {
        const std::vector<Visit> visits = make_visits(round, share);
        for (std::size_t i = 0; i < round.size(); ++i) {
            const Visit& visit = visits[i];
            if (visit.place == no_place) continue;
            learn(visit);
            graph_[visit.place].visits += !round[i].aim; // or it could be left with none due, and never be queued again
            if (!round[i].last) continue;
            enqueue(visit.place);
            if (visits_due(visit.place) > 0)
                graph_.save(visit.place, visit.moment);
            else
                graph_.forget(visit.place);
        }
    }

    bool has_grown() const {
        return progress.area > (1 + settling_growth) * swept_.area ||
               progress.water_area > (1 + settling_growth) * swept_.water_area;
    }

    void next_sweep() {
        constexpr std::uint32_t most_doubled = 1 << 20;
        progress.settled = due_ >= settling_due && !has_grown() && progress.goals_reached == swept_.goals_reached;
        swept_ = progress;
        due_ += std::min(due_, most_doubled);
        for (PlaceId id = 0; id < graph_.size(); ++id) enqueue(id);
        aim_at(doubts_ ? doubts_() : std::vector<glm::dvec3>());
    }

    /// Gives the places around each point, and each goal that has not been reached, more visits that try for it.
    void aim_at(std::vector<glm::dvec3> points) {
        constexpr std::int64_t pause = 8; // Until the ticks so far have grown by one part in this many.
        next_aim_ticks_ = progress.ticks + progress.ticks / pause;
        constexpr std::size_t places_around = 32, most_visits_each = 256;
        constexpr double climb_factor = 3; // A ledge is as likely to be reached from across a gap as from its foot.
        for (std::size_t i = 0; i < course_.goals.size(); ++i)
            if (!known_.goals[i] && course_.goals[i].period == 0) points.push_back(course_.goals[i].position);
        if (points.empty() || graph_.size() == home_place) return;
        const std::size_t allowed = std::max(round_visits, static_cast<std::size_t>(graph_.size())) * due_ / 2;
        const std::size_t each = std::min({allowed / points.size(), places_around * due_, most_visits_each});
        const NearestPlaces nearest(graph_, course_);
        for (const glm::dvec3& point : points) {
            if (each == 0 || budget_.is_spent(Budget::search)) break;
            const std::vector<PlaceId> around = nearest.find(point, places_around, climb_factor);
            if (glm::length(level_part(point - graph_[around.front()].feet)) > course_.leap) continue;
            for (std::size_t i = 0; i < each; ++i)
                aimed_.push_back({around[i % around.size()], --aimed_number_, false, point});
        }
    }

    std::vector<Visit> make_visits(const std::vector<Call>& round, double share) {
        std::vector<Visit> visits(round.size());
        std::atomic<std::size_t> next = 0;
        const auto work = [&](Explorer& explorer) {
            for (std::size_t i = next++; i < round.size() && (i == 0 || !budget_.is_spent(share)); i = next++) {
                const Call& call = round[i];
                visits[i] =
                    explorer.visit(call.place, call.aim, Dice(options_.seed).fork(call.place).fork(call.number));
            }
        };
        std::vector<std::future<void>> workers;
        for (std::size_t i = 1; i < std::min(explorers_.size(), round.size()); ++i)
            workers.push_back(std::async(std::launch::async, work, std::ref(explorers_[i])));
        work(explorers_.front());
        for (std::future<void>& worker : workers) worker.get();
        return visits;
    }

    void learn(const Visit& visit) {
        for (const Trail& trail : visit.trails) {
            const PlaceId last = learn_places(visit, trail);
            if (trail.dropped) graph_.mark_way_back(last); // The game puts the player back.
            if (const std::optional<Witness>& fall = trail.fall)
                keep_best(
                    known_.falls,
                    {cube_of(fall->brink, course_.cell), graph_.region_of(fall->from), fall->techniques.is_walk()},
                    *fall);
            if (trail.hang) keep_best(known_.hangs, cube_of(trail.hang->at, course_.cell), *trail.hang);
            for (const auto& [goal, witness] : trail.goals) {
                std::optional<Witness>& best = known_.goals[goal];
                progress.goals_reached += !best;
                if (!best || rank_of(witness, course_) < rank_of(*best, course_)) best = witness;
            }
        }
        Place& place = graph_[visit.place];
        place.eventful |= visit.eventful;
        place.mobile |= visit.mobile;
        progress.ticks += visit.ticks;
    }

    /// Returns the last place on the trail.
    PlaceId learn_places(const Visit& visit, const Trail& trail) {
        PlaceId last = visit.place;
        std::int32_t action = no_index;
        const auto with_action = [&](Link link) {
            if (action == no_index) action = graph_.add_action(trail.action);
            link.action = action;
            return link;
        };
        for (Trail::Step step : trail.steps) {
            PlaceId& place = step.link.to = step.known == no_place ? graph_.find(step.fresh) : step.known;
            const bool is_walk = step.link.techniques.empty() && is_free(graph_[last].stance) &&
                                 is_free((place == no_place ? step.fresh : graph_[place]).stance);
            if (place == no_place) {
                const Place& from = graph_[visit.place];
                step.fresh.remote = !step.link.techniques.is_walk() ||
                                    (from.remote && !graph_.links()[from.first_link].techniques.is_walk());
                place = graph_.add(step.fresh, with_action(step.link), visit.moment);
                graph_.save(place, trail.rests[step.rest]);
                untried_.push_back(place);
            } else if (!is_walk && graph_.wants(step.link)) {
                graph_.add_link(with_action(step.link));
            }
            if (is_walk) graph_.add_walk(last, place);
            ++graph_[place].arrivals;
            if (step.dropped) graph_.mark_way_back(place);
            graph_.note_way(last, place);
            last = place;
        }
        return last;
    }

    template <class Key>
    void keep_best(std::map<Key, Witness>& witnesses, const Key& key, const Witness& witness) const {
        Witness& best = witnesses.try_emplace(key, witness).first->second;
        if (rank_of(witness, course_) < rank_of(best, course_)) best = witness;
    }

    void count_up() {
        progress.seconds = budget_.elapsed();
        progress.area = graph_.area();
        progress.water_area = graph_.water_area();
        progress.places = graph_.size() - 1;
        progress.untried_places = std::ssize(untried_);
        if (has_grown()) progress.settled = false;
    }

    std::optional<Stop> take_stock() {
        constexpr double usual_ticks_a_place = 1500; // Only for the progress bar.
        count_up();
        const bool budgeted = options_.ticks || options_.seconds;
        const auto ticks = static_cast<double>(progress.ticks);
        const bool is_spent = options_.ticks ? progress.ticks >= *options_.ticks : budget_.is_spent(Budget::search);
        const double used = is_spent         ? 1
                            : options_.ticks ? ticks / static_cast<double>(*options_.ticks)
                                             : progress.seconds / (Budget::search * budget_.seconds.value_or(1));
        const double guess = ticks / (ticks + usual_ticks_a_place * graph_.size());
        progress.share = std::min(1.0, budgeted ? used : std::max({used, guess, progress.share}));

        if (options_.watch && !options_.watch(progress)) return Stop::interrupted;
        if (progress.settled && (!budgeted || progress.places == 0)) return Stop::settled;
        if (is_spent) return budgeted ? Stop::budget : Stop::limit;
        return {};
    }

    const Course& course_;
    const AuditOptions& options_;
    const Budget& budget_;
    const Doubts& doubts_;
    Knowledge& known_;
    PlaceGraph& graph_;
    std::deque<Explorer> explorers_;
    std::deque<PlaceId> untried_, others_;
    std::deque<PlaceId> pressing_; // with no way back yet, or on a chain of jumps
    std::deque<Call> aimed_;
    std::int64_t next_aim_ticks_ = 0;
    std::uint64_t aimed_number_ = 0; // counts down, to keep clear of the numbers of visits that are due
    std::uint32_t due_ = 1;          // visits that a place on open floor is due by the end of this sweep
    Progress swept_;                 // at the end of the last sweep
};

} // namespace

bool has_had_hard_look(const Place& place) {
    return place.visits >= share_of(place) * hard_look;
}

std::tuple<double, double, std::int64_t> rank_of(const Witness& witness, const Course& course) {
    const double flight = witness.start == Witness::Start::ground ? glm::distance(witness.at, witness.brink) : 0;
    return {witness.techniques.effort(), std::floor(flight / course.cell), witness.tick};
}

void search(const Course& course, const AuditOptions& options, const Budget& budget, const Doubts& doubts,
            Knowledge& known, Report& report) {
    Search one(course, options, budget, doubts, known);
    report.stop = one.run();
    report.progress = one.progress;
}

} // namespace amble::tool::auditor
