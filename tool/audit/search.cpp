#include "audit/search.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <future>
#include <thread>

namespace amble::tool {
namespace {

constexpr std::size_t round_visits = 256; // Enough to keep many cores busy, and few enough to stop promptly.
constexpr std::uint32_t lively_share = 6; // A place by a wall or a drop gets this many visits for one on open floor.
constexpr std::uint32_t hard_look = 8;    // Visits on open floor before a place may be called a trap.
constexpr std::uint32_t settling_due = 4; // Visits on open floor before the search may be called done.
constexpr int closing_rounds = 24;        // At most, past the budget, to finish those looks.
constexpr double settling_growth = 0.01;  // A sweep that adds a smaller share of area has found no new ground.

std::uint32_t share_of(const Place& place) {
    return place.lively ? lively_share : 1;
}

class Search {
public:
    Search(const Course& course, const AuditOptions& options, Knowledge& known)
        : course_(course), options_(options), known_(known), atlas_(known.atlas) {
        const unsigned threads = options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
        for (std::size_t i = 0; i < std::clamp<std::size_t>(threads, 1, round_visits); ++i)
            scouts_.emplace_back(course, known);
    }

    Stop run() {
        std::optional<Stop> stop;
        for (untried_.push_back(start_place); !stop; stop = take_stock()) {
            const std::vector<Call> round = next_round();
            if (round.empty()) next_sweep();
            play(round);
        }
        if (stop != Stop::interrupted) finish_hard_looks();
        return *stop;
    }

    Progress progress;

private:
    /// One visit to a place. Its number among the place's visits decides its moves.
    struct Call {
        PlaceId place;
        std::uint32_t number;
        bool last; // of this round's to the place
    };

    std::uint32_t visits_due(PlaceId id) const {
        if (id == start_place && atlas_.size() > 1) return 0;
        const Place& place = atlas_[id];
        const std::uint32_t due = place.remote && place.lively ? due_ + 1 : due_;
        const std::uint32_t all = share_of(place) * (place.homeward ? due : hard_look + 2 * (due_ - 1));
        return all - std::min(all, place.visits);
    }

    void enqueue(PlaceId id) {
        const Place& place = atlas_[id];
        if (visits_due(id) > 0) (!place.homeward || (place.remote && place.lively) ? pressing_ : others_).push_back(id);
    }

    /// A place with no way back gets as many visits as it has had, so that its hard look takes few rounds.
    void add_visits(PlaceId id, std::vector<Call>& round) const {
        const Place& place = atlas_[id];
        const std::uint32_t count =
            std::min(visits_due(id), place.homeward ? 1 : std::clamp(place.visits, 1U, 2 * hard_look));
        for (std::uint32_t i = 0; i < count; ++i) round.push_back({id, place.visits + i, i + 1 == count});
    }

    /// New ground comes first. The rest keep a part of each round, so that a short search still finds what is near.
    std::vector<Call> next_round() {
        std::vector<Call> round;
        const auto take = [&](std::deque<PlaceId>& queue, std::size_t until) {
            for (; !queue.empty() && round.size() < until; queue.pop_front()) add_visits(queue.front(), round);
        };
        take(pressing_, round_visits / 8);
        take(others_, round_visits / 4);
        take(untried_, round_visits);
        take(pressing_, round_visits);
        take(others_, round_visits);
        return round;
    }

    /// One perch that was found late would keep a whole pit from being called a trap, so it gets its look now.
    void finish_hard_looks() {
        for (int left = closing_rounds; left > 0; --left) {
            std::vector<Call> round;
            bool suspected = false;
            for (PlaceId id = 0; id < atlas_.size(); ++id) {
                if (atlas_[id].homeward) continue;
                suspected |= atlas_[id].visits >= hard_look;
                if (!has_had_hard_look(atlas_[id]) && round.size() < round_visits) add_visits(id, round);
            }
            if (!suspected || round.empty()) break;
            play(round);
        }
        std::erase_if(untried_, [&](PlaceId id) { return atlas_[id].visits > 0; });
        count_up();
    }

    void play(const std::vector<Call>& round) {
        const std::vector<Visit> visits = make_visits(round);
        for (std::size_t i = 0; i < round.size(); ++i) {
            const Visit& visit = visits[i];
            learn(visit);
            if (!round[i].last) continue;
            enqueue(visit.place);
            if (visits_due(visit.place) > 0)
                atlas_.save(visit.place, visit.moment);
            else
                atlas_.forget(visit.place);
        }
    }

    bool has_grown() const { return progress.area > (1 + settling_growth) * swept_.area; }

    void next_sweep() {
        constexpr std::uint32_t most_doubled = 1 << 20;
        const bool grew = has_grown();
        progress.settled = due_ >= settling_due && !grew && progress.goals_reached == swept_.goals_reached;
        swept_ = progress;
        due_ += std::min(due_, most_doubled);
        for (PlaceId id = 0; id < atlas_.size(); ++id) enqueue(id);
    }

    std::vector<Visit> make_visits(const std::vector<Call>& round) {
        std::vector<Visit> visits(round.size());
        std::atomic<std::size_t> next = 0;
        const auto work = [&](Scout& scout) {
            for (std::size_t i = next++; i < round.size(); i = next++)
                visits[i] = scout.visit(round[i].place, Dice(options_.seed).fork(round[i].place).fork(round[i].number));
        };
        std::vector<std::future<void>> helpers;
        for (std::size_t i = 1; i < std::min(scouts_.size(), round.size()); ++i)
            helpers.push_back(std::async(std::launch::async, work, std::ref(scouts_[i])));
        work(scouts_.front());
        for (std::future<void>& helper : helpers) helper.get();
        return visits;
    }

    void learn(const Visit& visit) {
        for (const Trail& trail : visit.trails) {
            const PlaceId last = learn_places(visit, trail);
            if (trail.dropped) atlas_.mark_homeward(last); // The game puts the player back.
            if (trail.fall) keep_best(known_.falls, *trail.fall);
            if (trail.hang) keep_best(known_.hangs, *trail.hang);
            for (const auto& [goal, witness] : trail.goals) {
                std::optional<Witness>& best = known_.goals[goal];
                progress.goals_reached += !best;
                if (!best || witness.tick < best->tick) best = witness;
            }
        }
        Place& place = atlas_[visit.place];
        ++place.visits;
        place.lively |= visit.lively;
        place.mobile |= visit.mobile;
        progress.ticks += visit.ticks;
    }

    /// Returns the last place on the trail.
    PlaceId learn_places(const Visit& visit, const Trail& trail) {
        PlaceId last = visit.place;
        std::int32_t outing = no_index;
        for (Trail::Step step : trail.steps) {
            if (step.known == no_place) step.known = atlas_.find(step.fresh.feet, step.fresh.riding);
            if (step.known == no_place) {
                if (outing == no_index) outing = atlas_.add_outing({visit.place, trail.move}, visit.moment);
                step.fresh.outing = outing;
                step.fresh.remote =
                    trail.move.leap != Move::Leap::none ||
                    (atlas_[visit.place].remote && atlas_.outing_to(visit.place).move.leap != Move::Leap::none);
                step.known = atlas_.add(step.fresh);
                atlas_.save(step.known, trail.rests[step.rest]);
                untried_.push_back(step.known);
            }
            ++atlas_[step.known].arrivals;
            if (step.dropped) atlas_.mark_homeward(step.known);
            atlas_.link(last, step.known);
            last = step.known;
        }
        return last;
    }

    void keep_best(Sites& sites, const Witness& witness) const {
        Witness& best = sites.try_emplace(site_of(witness.brink, course_), witness).first->second;
        if (rank_of(witness, course_) < rank_of(best, course_)) best = witness;
    }

    void count_up() {
        progress.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
        progress.area = atlas_.area();
        progress.places = atlas_.size() - 1;
        progress.untried_places = std::ssize(untried_);
        if (has_grown()) progress.settled = false;
    }

    std::optional<Stop> take_stock() {
        constexpr double usual_ticks_a_place = 1500; // Only for the progress bar.
        count_up();
        const bool budgeted = options_.ticks || options_.seconds;
        const auto ticks = static_cast<double>(progress.ticks);
        const double used = options_.ticks ? ticks / static_cast<double>(*options_.ticks)
                                           : progress.seconds / options_.seconds.value_or(audit_time_limit);
        const double guess = ticks / (ticks + usual_ticks_a_place * atlas_.size());
        progress.share = std::min(1.0, budgeted ? used : std::max({used, guess, progress.share}));

        if (options_.watch && !options_.watch(progress)) return Stop::interrupted;
        if (progress.settled && (!budgeted || progress.places == 0)) return Stop::settled;
        if (used >= 1) return budgeted ? Stop::budget : Stop::limit;
        return {};
    }

    const Course& course_;
    const AuditOptions& options_;
    Knowledge& known_;
    Atlas& atlas_;
    std::deque<Scout> scouts_;
    std::deque<PlaceId> untried_, others_;
    std::deque<PlaceId> pressing_; // with no way back yet, or on a chain of jumps
    std::uint32_t due_ = 1;        // visits that a place on open floor is due by the end of this sweep
    Progress swept_;               // at the end of the last sweep
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

} // namespace

bool has_had_hard_look(const Place& place) {
    return place.visits >= share_of(place) * hard_look;
}

std::pair<double, std::int64_t> rank_of(const Witness& witness, const Course& course) {
    if (witness.start != Witness::Start::ground) return {witness.outing.move.leap != Move::Leap::none, witness.tick};
    return {std::floor(glm::distance(witness.at, witness.brink) / course.cell), witness.tick};
}

void search(const Course& course, const AuditOptions& options, Knowledge& known, Report& report) {
    Search one(course, options, known);
    report.stop = one.run();
    report.progress = one.progress;
}

} // namespace amble::tool
