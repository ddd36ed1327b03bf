#include "audit/explorer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace amble::tool::auditor {
namespace {

constexpr double goal_horizon = 8; // Metres: goals further off than this are not tested in each tick.

} // namespace

std::optional<Destination> Explorer::choose_goal(const Place& place, Dice& dice) const {
    const Moment& now = runner_.now;
    std::optional<Destination> wanted;
    int candidates = 0;
    for (const int index : goals_near_) {
        const Goal& goal = course_.goals[index];
        const glm::dvec3 position = goal.period > 0 ? course_.position_of(goal, now.tick) : goal.position;
        const glm::dvec3 way = now.to_own(position - now.feet());
        const bool in_reach = glm::length(level_part(way)) < course_.leap && way.y > -course_.leap &&
                              way.y < course_.climb + course_.settings.body.height + course_.cell;
        if (!in_reach || !dice.chance(1.0 / ++candidates)) continue;
        const bool is_aboard = goal.period > 0 && place.platform != no_index;
        wanted = is_aboard
                     ? Destination{course_.platform_pose(place.platform, now.tick).to_local(position), place.platform}
                     : Destination{position};
        // A swimmer steers the feet, and should meet a pickup with the body.
        if (is_swimming(place.stance) && goal.pickup != no_index)
            wanted->point -= now.up() * double{course_.settings.body.radius};
    }
    return wanted;
}

Visit Explorer::visit(PlaceId place, const std::optional<glm::dvec3>& aim, Dice dice) {
    const std::int64_t ticks_before = runner_.ticks_run;
    const Place& here = known_.graph[place];
    known_.graph.go_to(place, runner_);
    Visit visit{place, runner_.now};

    gather_goals();
    const std::optional<Destination> wanted = aim ? Destination{*aim} : choose_goal(here, dice);
    const Plan plan = plan_visit(course_, known_.graph, place, visit.moment, wanted, dice);
    visit.eventful = plan.promising || (wanted && !aim && here.visits > 0 && !is_swimming(here.stance));
    for (const Action& action : plan.actions) visit.trails.push_back(follow(action, visit));
    // A player who walks into something tries to hop onto it there and then.
    const auto balked = std::ranges::find_if(visit.trails, &Trail::balked);
    if (balked != visit.trails.end() && here.visits == 0 && course_.can_jump()) {
        constexpr float gently = 0.5F; // of the stick, so as to land on a small top
        const Action& walk = balked->action;
        visit.trails.push_back(
            follow({.run = walk.run, .heading = walk.heading, .throttle = gently, .leap = Action::Leap::timed}, visit));
    }
    visit.ticks = runner_.ticks_run - ticks_before;
    return visit;
}

Trail Explorer::follow(const Action& action, Visit& visit) {
    constexpr double slowing = 0.8; // of the last tick's speed
    Trail trail{action};
    runner_.begin(visit.moment);
    const PlaceGraph& graph = known_.graph;
    const Moment& now = runner_.now;
    const glm::dvec3 start = now.feet();
    const auto cell = [&](Stance stance) {
        return std::tuple(square_of(now.feet(), graph.width_for(stance)), runner_.platform(), stance,
                          std::floor(now.character.position.y / graph.tolerance_for(stance)));
    };
    auto last_cell = cell(runner_.stance());
    flight_.assign(1, start);
    after_portal_ = 0;
    has_landed_ = visit.place != start_place;
    // On open floor, a plain walk from rest only gathers speed.
    const bool is_plain = action.leap == Action::Leap::none && !action.target && action.dash_after == Action::never &&
                          graph[visit.place].stance == Stance::standing;
    ActionRun run(action, runner_);
    while (const std::optional<ScriptRow> row = run.next()) {
        const double speed_before = now.level_speed();
        runner_.tick(*row);
        run.observe();
        note_goals(trail, visit.place, run);
        const double distance = glm::distance(now.feet(), start);
        visit.mobile |= distance > course_.settings.body.radius;
        const bool starting = is_plain && row->move_y > 0 && distance < course_.cell;
        trail.balked |= starting && now.level_speed() < slowing * speed_before;
        visit.eventful |= trail.balked || (starting && !now.character.grounded);
        if (const Stance stance = runner_.stance(); stance != Stance::none) {
            const bool landed = flight_.size() > 1 || !has_landed_;
            const std::size_t steps_before = trail.steps.size();
            if (std::exchange(last_cell, cell(stance)) != cell(stance) || landed) note_place(trail, visit.place, run);
            if (trail.steps.size() > steps_before &&
                flight_.front().y - now.feet().y > course_.settings.body.step_height) {
                flight_.push_back(now.feet());
                trail.steps.back().dropped = passes_fall_zone(flight_);
            }
            flight_.clear();
            after_portal_ = 0;
            has_landed_ = true;
        }
        if (now.teleported) after_portal_ = flight_.size();
        flight_.push_back(now.feet());
    }
    if (run.ending() == Ending::settled) note_place(trail, visit.place, run);
    if (run.ending() == Ending::fell) note_fall(trail, visit.place, run);
    if (run.ending() == Ending::hung) note_hang(trail, visit.place, run);
    return trail;
}

void Explorer::note_place(Trail& trail, PlaceId from, const ActionRun& run) {
    const PlaceGraph& graph = known_.graph;
    Trail::Step step{graph.find(spot_of(runner_))};
    step.link = {from, no_place, no_index, run.ticks(), run.techniques(), run.take_off() - graph[from].feet};
    if (step.known == no_place) {
        // Only where the player can stop is a place: one who is about to slip off is no start for further actions.
        const Moment passing = runner_.now;
        // The floor of a profile's bounds may go on for ever.
        const Extent& solid = course_.level.extent;
        const bool stopped =
            come_to_rest(runner_) && solid.grown(solid.min.y - course_.level.fall_height()).holds(runner_.now.feet());
        if (stopped) step.known = graph.find(step.fresh = {spot_of(runner_)});
        if (stopped && step.known == no_place) {
            step.fresh.low = runner_.now.character.crouching;
            step.rest = static_cast<int>(trail.rests.size());
            trail.rests.push_back(runner_.now);
        }
        runner_.now = passing;
        if (!stopped) return;
    }
    if (step.known == no_place || trail.steps.empty() || trail.steps.back().known != step.known)
        trail.steps.push_back(step);
}

void Explorer::gather_goals() {
    gathered_at_ = runner_.now.feet();
    const Extent around = Extent{gathered_at_, gathered_at_}.grown(std::max(goal_horizon, course_.leap));
    goals_near_.clear();
    for (int index = 0; index < std::ssize(course_.goals); ++index)
        if (course_.goals[index].range.meets(around) && !known_.goals[index]) goals_near_.push_back(index);
}

void Explorer::note_goals(Trail& trail, PlaceId from, const ActionRun& run) {
    if (course_.goals.empty()) return;
    const Moment& now = runner_.now;
    const CharacterState& character = now.teleported ? runner_.stepped_to : now.character;
    if (!now.teleported && glm::distance(now.feet(), gathered_at_) > goal_horizon) gather_goals();
    for (const int index : goals_near_) {
        if (course_.reaches(course_.goals[index], runner_.stepped_from, character, now.tick) &&
            std::ranges::count(trail.goals, index, &std::pair<int, Witness>::first) == 0)
            trail.goals.emplace_back(index,
                                     Witness{from, trail.action, run.techniques(), now.tick, now.feet(), now.feet()});
    }
}

bool Explorer::passes_fall_zone(std::span<const glm::dvec3> way) const {
    for (const FallZone& zone : course_.level.fall_zones) {
        for (std::size_t i = 1; i < way.size(); ++i) {
            Extent stride; // A fast fall may pass through a flat marker between two ticks.
            stride.add(zone.pose.to_local(way[i - 1]));
            stride.add(zone.pose.to_local(way[i]));
            if (stride.meets(zone.box.grown(course_.settings.body.radius))) return true;
        }
    }
    return false;
}

void Explorer::note_fall(Trail& trail, PlaceId from, const ActionRun& run) const {
    constexpr double deepest_zone = 1000; // Metres under the brink.
    // Falls that leave the level at one edge have one brink, wherever they took off.
    const std::span<const glm::dvec3> flight = std::span(flight_).subspan(after_portal_);
    Witness fall{from,           trail.action, run.techniques(), runner_.now.tick, flight_.front(),
                 flight.front(), flight.back()};
    if (fall.techniques.has(Technique::bounce)) fall.at = run.take_off();
    fall.start = after_portal_ > 0 ? Witness::Start::portal
                 : has_landed_     ? Witness::Start::ground
                                   : Witness::Start::spawn;
    const double bottom = course_.level.extent.min.y, lift = course_.settings.body.radius;
    glm::dvec3 sounded = flight.back() + course_.cell;
    for (std::size_t i = flight.size(); i-- > 0;) {
        const glm::dvec3& feet = flight[i];
        if (feet.y + lift < bottom) fall.beyond = feet;
        if (feet.y + lift < bottom || glm::length(level_part(feet - sounded)) < lift) continue;
        sounded = feet;
        const CastResult floor = course_.cast(feet + upward * lift, upward * (bottom - feet.y - 2 * lift));
        if (floor.hit) {
            fall.brink = to_glm(floor.point);
            fall.start = Witness::Start::ground;
            break;
        }
        fall.beyond = feet;
    }
    // One who steers round a zone, or whose fall is over before it, has still gone over the edge that it marks.
    const glm::dvec3 plumb_line[] = {fall.beyond, fall.beyond - upward * deepest_zone};
    trail.dropped = passes_fall_zone(flight) || passes_fall_zone(plumb_line);
    if (!trail.dropped) trail.fall = fall;
}

void Explorer::note_hang(Trail& trail, PlaceId from, const ActionRun& run) {
    constexpr int directions = 12;
    const Moment hung = runner_.now;
    if (known_.hangs.contains(cube_of(hung.feet(), course_.cell))) return;
    for (int attempt = 0; attempt < 2 * directions; ++attempt) {
        runner_.now = hung;
        const Action struggle{.run = 1,
                              .heading = 360.0F * attempt / directions,
                              .crouch_after = attempt >= directions ? 0 : Action::never,
                              .dash_after = 0,
                              .leap = Action::Leap::timed,
                              .sprint = true};
        if (play_action(runner_, struggle) != Ending::hung) return;
    }
    trail.hang = Witness{from, trail.action, run.techniques(), hung.tick, hung.feet(), hung.feet()};
    trail.hang->inside = hung.crushed;
}

} // namespace amble::tool::auditor
