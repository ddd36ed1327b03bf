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
        for (untried_.push_back(start_place);;) {
            const std::vector<PlaceId> places = next_round();
            if (places.empty()) next_sweep();
            for (const Visit& visit : make_visits(places)) learn(visit);
            if (const std::optional<Stop> stop = take_stock()) return *stop;
        }
    }

    Progress progress;

private:
    bool is_due(PlaceId id) const {
        if (id == start_place && atlas_.size() > 1) return false;
        const Place& place = atlas_[id];
        const std::uint32_t due = place.remote && place.lively ? due_ + 1 : due_;
        return place.visits < share_of(place) * (place.homeward ? due : hard_look + 2 * (due_ - 1));
    }

    void enqueue(PlaceId id) {
        const Place& place = atlas_[id];
        if (is_due(id)) (!place.homeward || (place.remote && place.lively) ? pressing_ : others_).push_back(id);
    }

    /// New ground comes first. The rest keep a part of each round, so that a short search still finds what is near.
    std::vector<PlaceId> next_round() {
        std::vector<PlaceId> places;
        const auto take = [&](std::deque<PlaceId>& queue, std::size_t until) {
            for (; !queue.empty() && places.size() < until; queue.pop_front())
                if (is_due(queue.front())) places.push_back(queue.front());
        };
        take(pressing_, round_visits / 8);
        take(others_, round_visits / 4);
        take(untried_, round_visits);
        take(pressing_, round_visits);
        take(others_, round_visits);
        return places;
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

    std::vector<Visit> make_visits(const std::vector<PlaceId>& places) {
        std::vector<Visit> visits(places.size());
        std::atomic<std::size_t> next = 0;
        const auto work = [&](Scout& scout) {
            for (std::size_t i = next++; i < places.size(); i = next++)
                visits[i] = scout.visit(places[i], Dice(options_.seed).fork(places[i]).fork(atlas_[places[i]].visits));
        };
        std::vector<std::future<void>> helpers;
        for (std::size_t i = 1; i < std::min(scouts_.size(), places.size()); ++i)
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
        enqueue(visit.place);
        if (is_due(visit.place))
            atlas_.save(visit.place, visit.moment);
        else
            atlas_.forget(visit.place);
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
            atlas_.link(last, step.known);
            last = step.known;
        }
        return last;
    }

    void keep_best(Sites& sites, const Witness& witness) const {
        Witness& best = sites.try_emplace(site_of(witness.brink, course_), witness).first->second;
        if (rank_of(witness, course_) < rank_of(best, course_)) best = witness;
    }

    std::optional<Stop> take_stock() {
        constexpr double usual_ticks_a_place = 1500; // Only for the progress bar.
        progress.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
        progress.area = atlas_.area();
        progress.places = atlas_.size() - 1;
        progress.untried_places = std::ssize(untried_);
        if (has_grown()) progress.settled = false;
        const bool budgeted = options_.ticks || options_.seconds;
        const auto ticks = static_cast<double>(progress.ticks);
        const double used = options_.ticks ? ticks / static_cast<double>(*options_.ticks)
                                           : progress.seconds / options_.seconds.value_or(audit_time_limit);
        const double guess = ticks / (ticks + usual_ticks_a_place * atlas_.size());
        progress.share = std::min(1.0, budgeted ? used : std::max({used, guess, progress.share}));

        if (options_.watch && !options_.watch(progress)) return Stop::interrupted;
        if (progress.settled && !budgeted) return Stop::settled;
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
    return {std::floor(glm::distance(witness.at, witness.brink) / course.cell), witness.tick};
}

void search(const Course& course, const AuditOptions& options, Knowledge& known, Report& report) {
    Search one(course, options, known);
    report.stop = one.run();
    report.progress = one.progress;
}

} // namespace amble::tool
