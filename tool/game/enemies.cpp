#include "game/enemies.hpp"

#include "game/body.hpp"
#include "game/physics.hpp"

namespace amble::tool {
namespace {

constexpr double patrol_pace = 0.45, return_pace = 0.7; // Shares of the speed of a chase.
constexpr double leash = 8;                             // Metres beyond its sight that an enemy strays from its route.
constexpr double half_view = 70;                        // Degrees to either side.
constexpr double hearing = 2.5;                         // Metres, all round.
constexpr double patience = 3;                          // Seconds without sight of the player, or without a way there.
constexpr double sulk_seconds = 2;                      // After giving up, it notices nothing for this long.
constexpr double gloat_seconds = 1.2;                   // After a touch, it lets the player get away.
constexpr double pause_seconds = 0.6;                   // At each stop.
constexpr double arrived = 0.3;                         // Metres.
constexpr double touch_gap = 0.1;                       // Metres. Capsules block each other just short of touching.
constexpr double knock_speed = 11, knock_lift = 6;      // m/s.
constexpr double marker_depth = 3;                      // Metres that a marker may hang over its floor.
constexpr double wide_route = 200 * 200, widest_detour = 1000 * 1000; // Square metres.

Settings enemy_settings(double speed) {
    Settings settings;
    settings.body.height = 1.2F;
    settings.body.mass = 30;
    settings.body.push_force = 600;
    settings.move.speed = static_cast<float>(speed);
    settings.move.turn_rate = 9;
    settings.gait.walk_speed = 1.2F;
    settings.gait.run_speed = 3.2F;
    settings.gait.walk_stride *= settings.body.height / BodySettings{}.height;
    settings.gait.run_stride *= settings.body.height / BodySettings{}.height;
    return settings;
}

Extent route_box(const Enemy& enemy) {
    Extent box{enemy.start, enemy.start};
    for (const glm::dvec3& stop : enemy.route) box.add(stop);
    return box.grown(enemy.sight + leash);
}

double ground_under(const Extent& box) {
    return box.size().x * box.size().z;
}

/// The box around a route; or if that is too wide to prepare quickly, a row of small boxes along each leg.
void add_walking_areas(const Enemy& enemy, bool along_legs, std::vector<Extent>& areas) {
    const Extent whole = route_box(enemy);
    if (ground_under(whole) <= (along_legs ? wide_route : widest_detour) || enemy.route.empty())
        return areas.push_back(whole);
    const auto add_leg = [&](const glm::dvec3& from, const glm::dvec3& to) {
        constexpr double most_steps = 4096; // By then the limit on tiles is past.
        const int steps = static_cast<int>(std::clamp(glm::distance(from, to) / leash, 1.0, most_steps));
        for (int step = 0; step <= steps; ++step) {
            const glm::dvec3 at = glm::mix(from, to, static_cast<double>(step) / steps);
            Extent& area = areas.emplace_back(Extent{at, at}.grown(enemy.sight + leash));
            area.min.y = whole.min.y;
            area.max.y = whole.max.y;
        }
    };
    add_leg(enemy.start, enemy.route.front());
    for (std::size_t i = 0; i < enemy.route.size(); ++i)
        add_leg(enemy.route[i], enemy.route[(i + 1) % enemy.route.size()]);
}

double distance_from_route(const Walker& walker, const glm::dvec3& point) {
    double nearest = glm::distance(point, walker.start);
    for (std::size_t i = 0; i < walker.stops.size(); ++i)
        nearest = std::min(
            nearest,
            glm::distance(point, nearest_on_line(walker.stops[i], walker.stops[(i + 1) % walker.stops.size()], point)));
    return nearest;
}

bool sees_player(const Walker& walker, const Enemies::Round& round) {
    const CharacterState& self = walker.state.character;
    const glm::dvec3 eye =
        to_glm(self.position) + upward * double{walker.settings.body.height - walker.settings.body.radius};
    const glm::dvec3 head =
        nearest_on_axis(round.player, round.player_settings.body,
                        to_glm(round.player.position) + upward * double{round.player_settings.body.height});
    const double distance = glm::distance(to_glm(self.position), to_glm(round.player.position));
    if (round.player.flying || distance > walker.enemy->sight) return false;
    const bool ahead = glm::dot(unit_or_zero(level_part(head - eye)), direction_of(self.facing)) > cosine(half_view);
    if (!ahead && distance > hearing && walker.state.mood != Mood::chasing) return false;
    return !cast_ball(round.world, to_position(eye), to_position(head), 0, {solid_layers}).hit;
}

void set_mood(Walker::State& state, Mood mood) {
    state.mood = mood;
    state.seconds_in_mood = state.seconds_thwarted = state.seconds_waited = 0;
}

/// Degrees to turn aside from whatever the mesh does not know of: a crate, or another enemy.
double veer(Walker::State& state, double wanted_speed, double seconds) {
    constexpr double blocked_share = 0.3, wait = 0.25, sidestep = 0.6, angle = 75;
    const bool blocked =
        glm::length(level_part(to_glm(state.character.achieved_velocity))) < blocked_share * wanted_speed;
    const double phase = std::fmod(state.seconds_blocked, wait + sidestep);
    const bool to_the_left = std::fmod(state.seconds_blocked, 2 * (wait + sidestep)) > wait + sidestep;
    state.seconds_blocked = blocked || phase > wait ? state.seconds_blocked + seconds : 0;
    return phase <= wait ? 0 : to_the_left ? angle : -angle;
}

} // namespace

Figure Walker::figure(double fraction) const {
    const double facing = state.before.facing + fraction * wrapped(state.character.facing - state.before.facing);
    const amble::Pose pose = to_pose(
        {glm::mix(to_glm(state.before.position), to_glm(state.character.position), fraction), yaw_rotation(facing)});
    return {pose.position, static_cast<float>(facing), pose.rotation,
            interpolate(state.gait_before, state.gait, static_cast<float>(fraction))};
}

void Walker::restart() {
    state = {};
    state.character.position = to_position(start);
    state.character.facing = static_cast<float>(enemy->yaw);
    state.before = state.character;
}

Enemies::Enemies(const Level& level, std::vector<std::string>& warnings) : level_(level) {
    if (level.enemies.empty()) return;
    const auto admit_all = [&](bool along_legs) {
        std::vector<Extent> areas;
        for (const Enemy& enemy : level.enemies) add_walking_areas(enemy, along_legs, areas);
        navigation_.emplace(level, enemy_settings(0).body, areas);
        walkers_.clear();
        std::vector<std::string> faults;
        for (const Enemy& enemy : level.enemies) admit(enemy, faults);
        return faults;
    };
    std::vector<std::string> faults = admit_all(true);
    const auto may_need_a_detour = [](const Walker& walker) {
        const double area = ground_under(route_box(*walker.enemy));
        return walker.stops_left_out > 0 && area > wide_route && area < widest_detour;
    };
    if (std::ranges::any_of(walkers_, may_need_a_detour)) faults = admit_all(false);
    warnings.insert(warnings.end(), faults.begin(), faults.end());
}

void Enemies::admit(const Enemy& enemy, std::vector<std::string>& warnings) {
    const auto warn = [&](const std::string& name, const char* cause) {
        warnings.push_back(level_.warning_about(name, cause));
    };
    const std::optional<glm::dvec3> floor = navigation_->floor_near(enemy.start, marker_depth);
    if (!floor) return warn(enemy.name, "there is no fixed floor under it with room to walk, so it is left out");
    Walker& walker = walkers_.emplace_back(Walker{&enemy, enemy_settings(enemy.speed), *floor});
    for (std::size_t i = 0; i < enemy.route.size(); ++i) {
        const std::optional<glm::dvec3> stop = navigation_->floor_near(enemy.route[i], marker_depth);
        if (stop && navigation_->find_way(*floor, *stop).arrives) {
            walker.stops.push_back(*stop);
            continue;
        }
        ++walker.stops_left_out;
        warn(enemy.stop_names[i],
             navigation_->is_whole()
                 ? "its enemy cannot walk to it, so it is left out of the route"
                 : "the patrols cover more than the limit of 1 km², so it is left out of the route");
    }
    if (walker.stops.size() < 2) walker.stops.push_back(*floor);
    walker.restart();
}

void Enemies::change_mood(Walker& walker, const Round& round) const {
    Walker::State& state = walker.state;
    const double seconds = 1 / round.player_settings.tick_rate;
    const glm::dvec3 here = to_glm(state.character.position), player = to_glm(round.player.position);
    state.seconds_in_mood += seconds;
    if (state.mood == Mood::gloating) {
        if (state.seconds_in_mood > gloat_seconds) set_mood(state, Mood::chasing);
        return;
    }
    const bool sulking = state.mood == Mood::returning && state.seconds_in_mood < sulk_seconds;
    const bool seen =
        !sulking && sees_player(walker, round) && distance_from_route(walker, player) < walker.enemy->sight + leash;
    if (seen) state.last_seen = player;
    const bool reachable = seen && navigation_->find_way(here, player).arrives;
    if (state.mood == Mood::chasing) {
        state.seconds_thwarted = reachable ? 0 : state.seconds_thwarted + seconds;
        if (state.seconds_thwarted <= patience) return;
        set_mood(state, Mood::returning);
        round.happenings.push_back({Happening::Kind::gave_up, walker.enemy->node, here});
    } else if (reachable) {
        set_mood(state, Mood::chasing);
        round.happenings.push_back({Happening::Kind::noticed, walker.enemy->node, here});
    }
}

Command Enemies::decide(Walker& walker, double seconds) const {
    Walker::State& state = walker.state;
    if (state.mood == Mood::gloating) return {};
    const bool chasing = state.mood == Mood::chasing;
    const glm::dvec3 here = to_glm(state.character.position);
    const Navigation::Way way = navigation_->find_way(here, chasing ? state.last_seen : walker.stops[state.stop]);
    if (glm::length(level_part(way.end - here)) < arrived && way.corner == way.end) {
        if (state.mood == Mood::returning && state.seconds_in_mood > sulk_seconds) set_mood(state, Mood::patrolling);
        if (state.mood == Mood::patrolling && (state.seconds_waited += seconds) > pause_seconds) {
            state.stop = (state.stop + 1) % walker.stops.size();
            state.seconds_waited = 0;
        }
        state.seconds_blocked = 0;
        return {};
    }
    const double pace = chasing ? 1 : state.mood == Mood::returning ? return_pace : patrol_pace;
    const auto heading =
        static_cast<float>(yaw_of(way.corner - here) + veer(state, pace * walker.enemy->speed, seconds));
    return {.move_y = static_cast<float>(pace), .heading = heading, .yaw = heading};
}

/// Momentum and sidesteps would carry it over edges that its way avoids.
void Enemies::keep_to_floor(Walker& walker, double seconds) const {
    CharacterState& character = walker.state.character;
    const glm::dvec3 here = to_glm(character.position), velocity = level_part(to_glm(character.velocity));
    if (velocity == glm::dvec3(0)) return;
    const glm::vec3 allowed =
        at_most(level_part(navigation_->step(here, here + velocity * seconds) - here) / seconds, glm::length(velocity));
    character.velocity = {allowed.x, character.velocity.y, allowed.z};
}

Events Enemies::tick(std::size_t index, const Filter& filter, const Round& round) {
    Walker& walker = walkers_[index];
    Walker::State& state = walker.state;
    const double seconds = 1 / round.player_settings.tick_rate;
    const TickContext context{round.world, walker.settings, static_cast<float>(seconds), &walker.cache, filter};
    state.before = state.character;
    state.gait_before = state.gait;
    change_mood(walker, round);
    steer_character(state.character, decide(walker, seconds), context);
    keep_to_floor(walker, seconds);
    const Events events = move_character(state.character, context);
    tick_gait(state.gait, state.character, context);
    if (state.character.position.y < level_.fall_height()) walker.restart();
    return events;
}

std::optional<glm::dvec3> Enemies::knock(const Round& round) {
    const BodySettings& body = round.player_settings.body;
    for (Walker& walker : walkers_) {
        const CharacterState& self = walker.state.character;
        const glm::dvec3 on_player = nearest_on_axis(round.player, body, middle_of(self, walker.settings.body));
        if (walker.state.mood == Mood::gloating || round.player.flying ||
            distance_to_capsule(self, walker.settings.body, on_player) > body.radius + touch_gap)
            continue;
        if (cast_ball(round.world, to_position(middle_of(self, walker.settings.body)), to_position(on_player), 0,
                      {solid_layers})
                .hit)
            continue;
        set_mood(walker.state, Mood::gloating);
        walker.state.last_seen = to_glm(round.player.position);
        round.happenings.push_back({Happening::Kind::knocked, walker.enemy->node, on_player});
        const glm::dvec3 away = unit_or_zero(level_part(on_player - to_glm(self.position)));
        return (away == glm::dvec3(0) ? direction_of(self.facing) : away) * knock_speed + upward * knock_lift;
    }
    return {};
}

void Enemies::restart() {
    for (Walker& walker : walkers_) walker.restart();
}

void Enemies::restore(std::size_t index, Walker::State saved) {
    Walker& walker = walkers_[index];
    const Walker::State& now = walker.state;
    saved.before = now.before;
    saved.before.position =
        to_position(to_glm(now.before.position) + to_glm(saved.character.position) - to_glm(now.character.position));
    saved.gait = now.gait;
    saved.gait_before = now.gait_before;
    saved.stop %= walker.stops.size(); // The route may have been longer.
    walker.state = saved;
}

} // namespace amble::tool
