#include "audit/follower.hpp"

#include <algorithm>
#include <cmath>

namespace amble::tool::auditor {
namespace {

constexpr auto always = [] { return true; };

/// Stands still, or treads water, until a tick.
void wait_until(Driver& driver, std::int64_t tick) {
    while (driver.now.tick < tick && !driver.is_over()) driver.tick({});
}

} // namespace

/// `play` takes a driver, and says if it did what it should. `is_sound` may play on in the rehearsal, to make sure.
Follower::Result Follower::attempt(Driver& driver, const auto& play, const auto& is_sound) {
    rehearsal_.begin(driver.now);
    if (!play(rehearsal_) && !rehearsal_.at_goal) return Result::impossible;
    const std::int64_t due = rehearsal_.now.tick + course_.ticks_in(patience_);
    if (!rehearsal_.at_goal && !is_sound()) return Result::impossible;
    return (play(driver) && driver.now.tick <= due) || driver.at_goal ? Result::done : Result::obstructed;
}

bool Follower::is_near(const Driver& driver, PlaceId place, double cells) const {
    const Place& there = graph_[place];
    const Stance stance = driver.stance();
    return (stance == there.stance || (is_free(stance) && is_free(there.stance))) &&
           glm::distance(course_.position_of(there.destination(), driver.now.tick), driver.now.feet()) <
               cells * graph_.width_for(there.stance);
}

/// Straight to as late a leg of this stretch of walking as it can. `next` becomes the one after that.
Follower::Result Follower::walk(Driver& driver, const Route& route, std::size_t& next) {
    constexpr double furthest_cells = 48;
    constexpr std::size_t thinning = 3; // Each try is shorter than the last by one leg in so many.
    std::size_t last = next;
    while (last + 1 < route.size() && route[last + 1].link == no_link &&
           glm::distance(graph_[route[last + 1].to].feet, graph_[route[next].to].feet) < furthest_cells * course_.cell)
        ++last;
    for (std::size_t stop = last;; stop -= 1 + (stop - next) / thinning) {
        const Place& place = graph_[route[stop].to];
        const bool is_low =
            std::any_of(&route[next], &route[stop] + 1, [&](const Leg& leg) { return graph_[leg.to].low; });
        const bool is_close = stop <= next + 2;
        for (const Pace pace : {Pace::sprint, Pace::careful, Pace::crouch}) {
            if (stop > next && !router_.is_clear(driver.now.feet(), place.feet)) break;
            if (pace != Pace::sprint && !is_close && !(pace == Pace::crouch && is_low)) continue;
            const Result result = attempt(
                driver, [&](Driver& one) { return travel_to(one, place.destination(), pace); }, always);
            if (result == Result::impossible) continue;
            next = stop + 1;
            return result;
        }
        if (stop == next) break;
    }
    // A place on the very lip of something may be too slight to stop on again.
    const Destination nearest = graph_[route[next].to].destination();
    if (glm::distance(course_.position_of(nearest, driver.now.tick), driver.now.feet()) > course_.settings.body.radius)
        return Result::impossible;
    ++next;
    return Result::done;
}

/// Of the slowest thing that moves near either end of an action, in seconds.
double Follower::period_near(PlaceId from, const glm::dvec3& end) const {
    double period = 0;
    for (const Track& track : course_.tracks)
        for (const glm::dvec3& point : {graph_[from].feet, end}) {
            const Extent around = Extent{point, point}.grown(course_.settings.body.height);
            if (std::ranges::any_of(track.slices, [&](const Extent& slice) { return slice.meets(around); }))
                period = std::max(period, track.period);
        }
    return period;
}

/// Plays an action of the search's, or something like it: at once if that works, and else once the things that move are
/// where they were for the search. `play` takes a driver and the action.
Follower::Result Follower::perform(Driver& driver, PlaceId from, const Action& action, double period, const auto& play,
                                   const auto& is_sound) {
    constexpr int variations = 16;
    constexpr float finest = 0.05F, roughest = 1;
    const Place& start = graph_[from];
    longest_period = std::max(longest_period, period);
    const std::int64_t searched_tick = start.tick + course_.ticks_in(action.wait);
    const auto vary = [&](Driver& one, int number) {
        Action varied = action;
        varied.wait = 0;
        if (start.platform != no_index) { // Its headings turn with the platform.
            const auto yaw_at = [&](std::int64_t tick) {
                return yaw_of(course_.platform_pose(start.platform, tick).rotation * direction_of(0));
            };
            const auto turn = static_cast<float>(yaw_at(one.now.tick) - yaw_at(searched_tick));
            varied.heading += turn;
            varied.line_up_heading += turn;
        }
        Dice dice(number);
        return number == 0 ? varied
                           : roughly(varied, course_, dice, std::lerp(finest, roughest, 1.0F * number / variations));
    };
    for (int number = 0; number < (period > 0 ? variations / 4 : variations); ++number) {
        const Result result = attempt(
            driver, [&](Driver& one) { return play(one, vary(one, number)); }, is_sound);
        if (result != Result::impossible) return result;
    }
    if (!(period > 0)) return Result::impossible;

    const double behind = course_.seconds_of(searched_tick - driver.now.tick);
    const std::int64_t due =
        driver.now.tick + std::llround((behind - std::floor(behind / period) * period) * course_.settings.tick_rate);
    rehearsal_.begin(driver.now);
    wait_until(rehearsal_, due);
    const Moment waited = rehearsal_.now;
    for (int number = 0; number < variations; ++number) {
        rehearsal_.begin(waited);
        const Action varied = vary(rehearsal_, number);
        if (!(play(rehearsal_, varied) && is_sound()) && !rehearsal_.at_goal) continue;
        wait_until(driver, due);
        return play(driver, varied) || driver.at_goal ? Result::done : Result::obstructed;
    }
    return Result::impossible;
}

Follower::Result Follower::cross(Driver& driver, const Link& link) {
    constexpr double near_cells = 2, held_cells = 1;
    const Action& searched = graph_.action_of(link);
    const Place& end = graph_[link.to];
    const double cells = is_free(end.stance) ? near_cells : held_cells;
    const int ticks = link.ticks - course_.ticks_in(searched.wait);
    const auto play = [&](Driver& one, const Action& action) {
        ActionRun run(action, one);
        while (run.ticks() < ticks || !is_near(one, link.to, cells)) {
            const std::optional<ScriptRow> row = run.next();
            if (!row) break;
            one.tick(*row);
        }
        return come_to_rest(one) && is_near(one, link.to, cells);
    };
    const auto can_walk_on = [&] {
        return !is_free(end.stance) || is_near(rehearsal_, link.to, course_.settings.body.radius / course_.cell / 2) ||
               travel_to(rehearsal_, end.destination(), end.low ? Pace::crouch : Pace::careful);
    };
    const Result result = perform(driver, link.from, searched, period_near(link.from, end.feet), play, can_walk_on);
    if (result != Result::impossible || ticks > 0) return result;
    // A platform came and took the player while the action was still waiting.
    return perform(driver, link.from, {.wait = static_cast<float>(course_.seconds_of(link.ticks))},
                   period_near(link.from, end.feet), play, can_walk_on);
}

Follower::Result Follower::finish(Driver& driver, const Errand& errand) {
    constexpr double pause = 0.5; // Seconds of standing still, to show that it is over.
    constexpr double near_cells = 2;
    if (errand.witness == nullptr) {
        wait_until(driver, driver.now.tick + course_.ticks_in(pause));
        return is_near(driver, errand.place, 1) ? Result::done : Result::obstructed;
    }
    const Witness& witness = *errand.witness;
    const auto play = [&](Driver& one, const Action& action) {
        ActionRun run(action, one);
        last_ground = one.now.feet();
        while (const std::optional<ScriptRow> row = run.next()) {
            one.tick(*row);
            if (one.stance() != Stance::none && !one.has_fallen()) last_ground = one.now.feet();
        }
        const bool falls = errand.end == Errand::End::fallen;
        if (errand.end == Errand::End::at_goal) return one.at_goal;
        return run.ending() == (falls ? Ending::fell : Ending::hung) &&
               glm::distance(falls ? last_ground : one.now.feet(), witness.at) <= near_cells * course_.cell;
    };
    double period = period_near(errand.place, witness.at);
    if (errand.goal != nullptr) period = std::max(period, errand.goal->period);
    return perform(driver, errand.place, witness.action, period, play, always);
}

std::optional<Setback> Follower::follow(Driver& driver, PlaceId at, const Route& route, const Errand& errand,
                                        double patience) {
    patience_ = patience;
    longest_period = 0;
    rehearsal_.goal = driver.goal = errand.goal;
    // A link ends near its place, and the next must start right on it.
    Route legs;
    for (const Leg& leg : route) {
        legs.push_back(leg);
        if (leg.link != no_link && is_free(graph_[leg.to].stance)) legs.push_back({leg.to});
    }
    for (std::size_t next = 0; next < legs.size() && !driver.at_goal;) {
        if (budget_.is_spent(Budget::scripts)) return Setback{Setback::Kind::late};
        const std::size_t first = next;
        const Result result =
            legs[next].link == no_link ? walk(driver, legs, next) : cross(driver, graph_.links()[legs[next++].link]);
        if (result == Result::obstructed && legs[first].link == no_link && !driver.is_over() && recoveries-- > 0) {
            play_action(driver, {}); // It may be in the air.
            next = first;
            continue;
        }
        if (result == Result::obstructed)
            return Setback{Setback::Kind::obstructed, next > 1 ? legs[next - 2].to : at, legs[next - 1]};
        if (result == Result::done) continue;
        const bool follows_link = first > 0 && legs[first].link == no_link && legs[first - 1].to == legs[first].to;
        const std::size_t failed = follows_link ? first - 1 : first;
        return Setback{Setback::Kind::leg, failed > 0 ? legs[failed - 1].to : at, legs[failed]};
    }
    const Result result = driver.at_goal ? Result::done : finish(driver, errand);
    if (result == Result::done) return {};
    return Setback{result == Result::impossible ? Setback::Kind::ending : Setback::Kind::obstructed};
}

} // namespace amble::tool::auditor
