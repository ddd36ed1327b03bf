#include "audit/script_writer.hpp"

#include "game/scripted.hpp"

#include <algorithm>
#include <cmath>

namespace amble::tool::auditor {
namespace {

/// Plays the game as `simulate` would, or with none a runner, and keeps the script. Once the errand is done or lost,
/// ticks do nothing.
class Recording final : public Driver {
public:
    Recording(Runner& runner, Game* game) : Driver(runner.course), path{{now.feet()}}, runner_(runner), game_(game) {
        runner.begin(now);
    }

    void tick(const ScriptRow& wanted) override {
        if (is_over()) return;
        const ScriptRow& row = take_down(wanted);
        game_ != nullptr ? tick_game(row) : tick_runner(row);
        if (has_fallen()) return;
        ticks_kept_ = now.tick; // A script stops short of the tick that would start the player again.
        if (now.teleported) path.emplace_back();
        if (now.teleported || at_goal || glm::distance(now.feet(), path.back().back()) > course.cell / 4)
            path.back().push_back(now.feet());
    }

    const World& world() const override { return game_ != nullptr ? game_->world() : runner_.world(); }
    bool is_over() const override { return was_knocked || Driver::is_over(); }

    std::optional<glm::dvec3> threat() const override {
        double reach = 4; // metres
        std::optional<glm::dvec3> nearest;
        for (std::size_t i = 0; game_ != nullptr && i < game_->enemies().size(); ++i) {
            const glm::dvec3 feet = to_glm(game_->enemies()[i].state.character.position);
            if (glm::distance(feet, now.feet()) >= reach) continue;
            reach = glm::distance(feet, now.feet());
            nearest = feet;
        }
        return nearest;
    }

    Script script() const {
        Script script = script_;
        const double end = time_of(ticks_kept_);
        std::erase_if(script.rows, [end](const ScriptRow& row) { return row.time >= end; });
        script.rows.push_back({.time = end});
        return script;
    }

    std::vector<std::vector<glm::dvec3>> path;
    bool bears_knocks = false, was_knocked = false;

private:
    void tick_runner(const ScriptRow& row) {
        runner_.goal = goal;
        runner_.tick(row);
        now = runner_.now;
        at_goal = runner_.at_goal;
    }

    void tick_game(const ScriptRow& row) {
        const TickReport& report = game_->tick(row_command(row, now.held, *game_));
        const auto happened = [&](Happening::Kind kind) {
            return std::ranges::count(report.happenings, kind, &Happening::kind) > 0;
        };
        const Position from = now.character.position;
        now = {game_->player().state.character,
               now.tick + 1,
               row_command(row, now.held).held,
               happened(Happening::Kind::portal),
               report.player.crushed,
               report.player.jumped,
               report.player.bounced};
        was_knocked = !bears_knocks && happened(Happening::Kind::knocked);
        if (happened(Happening::Kind::respawned)) now.character.position.y = course.level.fall_height() - 1;
        if (goal != nullptr)
            at_goal = goal->pickup == no_index ? course.reaches(*goal, from, now.character, now.tick)
                                               : game_->is_collected(goal->pickup);
    }

    /// Rounded well within what a script counts as equal.
    double time_of(std::int64_t tick) const { return std::round(course.seconds_of(tick) * 1e7) / 1e7; }

    const ScriptRow& take_down(const ScriptRow& wanted) {
        if (!script_.rows.empty() && wanted == last_wanted_) return script_.rows.back();
        last_wanted_ = wanted;
        ScriptRow& row = script_.rows.emplace_back(wanted);
        row.time = time_of(now.tick);
        // For whoever watches, the view looks the way of travel, but does not swing round to brake.
        if (row.move_y == 1 && glm::dot(direction_of(row.heading.value_or(0)), now.own_velocity()) >= 0)
            row.yaw = row.heading;
        if (course.settings.move.facing == Facing::view) row.pitch = 0; // or a swimmer would dive where it looks
        return row;
    }

    Runner& runner_;
    Game* game_;
    Script script_;
    ScriptRow last_wanted_;
    std::int64_t ticks_kept_ = 0;
};

/// The links by which the search first came to a place.
Route first_route_to(PlaceId place, const PlaceGraph& graph) {
    Route route;
    for (; place != start_place; place = graph.links()[graph[place].first_link].from)
        route.push_back({place, graph[place].first_link});
    std::ranges::reverse(route);
    return route;
}

} // namespace

ScriptWriter::ScriptWriter(const Course& course, const PlaceGraph& graph, Router& router, const Budget& budget,
                           std::unique_ptr<Game> game)
    : course_(course), graph_(graph), router_(router), budget_(budget), follower_(course, graph, router, budget),
      runner_(course), game_(std::move(game)) {}

Game& ScriptWriter::fresh_game() {
    if (game_->ticks() == 0) return *game_;
    if (game_->uses_engine()) // An engine remembers contacts, so only a new one is sure to give the same bits.
        game_ = std::make_unique<Game>(course_.level, GameOptions(game_->options()));
    else
        game_->tick({.pressed = restart_button});
    return *game_;
}

/// On success, fills in the draft's showing.
std::optional<Setback> ScriptWriter::play(Draft& draft, Game* game, double delay, double patience) {
    Showing& showing = draft.showing;
    Recording recording(runner_, game);
    recording.goal = showing.errand.goal;
    recording.bears_knocks = follower_.recoveries > 0;
    if (delay > 0) play_action(recording, {.wait = static_cast<float>(delay)});
    for (const Leg& leg : first_route_to(draft.retraced, graph_)) {
        const Link& link = graph_.links()[leg.link];
        play_action(recording, graph_.action_of(link), link.ticks);
        come_to_rest(recording);
    }
    const std::optional<Setback> setback =
        follower_.follow(recording, draft.retraced, draft.rest, showing.errand, patience);
    stopped_at_ = recording.now.feet();
    if (setback) return recording.was_knocked ? Setback{Setback::Kind::knocked} : setback;
    showing.path = std::move(recording.path);
    showing.end = showing.errand.end == Errand::End::fallen ? follower_.last_ground : recording.now.feet();
    showing.proof = {.script = recording.script(), .reproduced = game != nullptr};
    return {};
}

/// Finds a route that can be followed with no props or enemies about. The search's own way is the last resort.
std::optional<ScriptWriter::Draft> ScriptWriter::rehearse(const std::vector<Errand>& errands) {
    constexpr int most_routes = 24;
    int routes = 0;
    for (const Errand& errand : errands) {
        for (; routes < most_routes; ++routes) {
            const Route route = router_.route_of(errand);
            Draft draft{{errand, route}, start_place, route};
            const std::optional<Setback> setback = play(draft, nullptr, 0, 0);
            if (!setback) return draft;
            if (setback->kind == Setback::Kind::late) return {};
            const bool is_needed = errand.via && setback->from == errand.via->from && setback->leg.to == errand.via->to;
            if (setback->kind != Setback::Kind::leg || is_needed || !router_.avoid(setback->from, setback->leg)) break;
        }
    }
    for (const Errand& errand : errands) {
        Draft draft{{errand}, errand.via ? errand.via->from : errand.place};
        const Route route = router_.route_of(errand);
        if (errand.via) draft.rest.assign(std::ranges::find(route, errand.via->to, &Leg::to), route.end());
        draft.showing.route = first_route_to(draft.retraced, graph_);
        draft.showing.route.insert(draft.showing.route.end(), draft.rest.begin(), draft.rest.end());
        if (!play(draft, nullptr, 0, 0)) return draft;
    }
    return {};
}

Showing ScriptWriter::sketch(const Errand& errand) {
    Showing showing{errand, router_.route_of(errand), {{graph_[start_place].feet}}};
    for (const Leg& leg : showing.route) {
        if (leg.link != no_link) {
            const Link& link = graph_.links()[leg.link];
            showing.path.back().push_back(graph_.take_off_of(link));
            if (link.techniques.has(Technique::portal)) showing.path.emplace_back();
        }
        showing.path.back().push_back(graph_[leg.to].feet);
    }
    showing.end = errand.witness != nullptr ? errand.witness->at : graph_[errand.place].feet;
    showing.path.back().push_back(showing.end);
    if (errand.end == Errand::End::fallen) showing.path.back().push_back(errand.witness->beyond);
    return showing;
}

/// The longest wait at the spawn after which the draft ends no later. With it, the player hardly waits for a platform.
double ScriptWriter::slack_of(const Draft& draft, double period) {
    constexpr double precision = 0.1; // seconds
    const auto end_of = [](const Draft& one) { return one.showing.proof.value_or(Proof()).script.end_time(); };
    double enough = 0, too_long = period;
    while (too_long - enough > precision) {
        const double delay = (enough + too_long) / 2;
        Draft later = draft;
        (!play(later, nullptr, delay, 0) && end_of(later) < end_of(draft) + period / 2 ? enough : too_long) = delay;
    }
    return enough;
}

Showing ScriptWriter::show(std::vector<Errand> errands) {
    // Seconds by which each attempt is put off. An enemy on patrol needs long to be elsewhere, and one that comes for
    // the spawn leaves no time.
    constexpr std::array delays{0.0, 1.3, 0.0, 8.0, 0.0, 16.0, 2.6, 12.0, 0.0, 20.0, 4.0, 0.0};
    constexpr double patience = 0.5; // Seconds more in each attempt for dodging, and pushing through light props.
    constexpr double berth_cells = 1.5;
    constexpr int clean_attempts = 8, most_recoveries = 3; // After those, to be knocked over and go on will do.
    std::optional<Showing> first;
    for (int attempt = 0; attempt < std::ssize(delays) && !budget_.is_spent(Budget::scripts); ++attempt) {
        std::optional<Draft> draft = rehearse(errands);
        if (!draft) break;
        if (!first) first = draft->showing;
        const double period = follower_.longest_period;
        double delay = delays[attempt];
        // A wait for a platform is safer at the spawn than wherever an enemy has seen the player.
        if (period > 0 && attempt > 0)
            delay = std::max(0.0, slack_of(*draft, period) - patience / 2) + (attempt - 1) * period;
        follower_.recoveries = attempt < clean_attempts ? 0 : most_recoveries;
        const std::optional<Setback> setback =
            play(*draft, &fresh_game(), draft->retraced == start_place ? delay : 0, patience * (attempt + 1));
        follower_.recoveries = 0;
        if (!setback) return std::move(draft->showing);
        if (setback->kind == Setback::Kind::late) return sketch(errands.front());
        if (setback->kind == Setback::Kind::knocked && period > 0) continue; // Another time will do.
        if (setback->from != no_place) router_.avoid(setback->from, setback->leg);
        const bool has_set_out = glm::distance(stopped_at_, graph_[start_place].feet) > 2 * berth_cells * course_.cell;
        if (setback->kind != Setback::Kind::leg && has_set_out) router_.avoid(stopped_at_, berth_cells * course_.cell);
        if (attempt % 2 == 1) std::rotate(errands.begin(), errands.begin() + 1, errands.end());
    }
    return first ? std::move(*first) : sketch(errands.front());
}

} // namespace amble::tool::auditor
