#include "audit/abilities.hpp"

#include "audit/action.hpp"

#include <algorithm>

namespace amble::tool::auditor {
namespace {

constexpr double run_up = 1.5;       // Seconds, in which any usual profile gets to its top speed.
constexpr double longest_trial = 60; // Seconds.

/// A floor without end, and a box of the given height whose near face is at z = 0.
Level test_level(float box_height) {
    constexpr float far = 1000; // metres
    Primitive solid;
    const auto add_quad = [&](const glm::vec3& corner, const glm::vec3& across, const glm::vec3& along) {
        for (const glm::vec3& point :
             {corner, corner + across, corner + across + along, corner, corner + across + along, corner + along}) {
            solid.indices.push_back(static_cast<std::uint32_t>(solid.positions.size()));
            solid.positions.push_back(point);
        }
    };
    if (box_height > 0) {
        add_quad({-far / 2, 0, 0}, {far, 0, 0}, {0, box_height, 0});
        add_quad({-far / 2, box_height, 0}, {far, 0, 0}, {0, 0, -far});
    }
    add_quad({-far / 2, 0, far}, {far, 0, 0}, {0, 0, -2 * far});
    Model model{.source = "the test floor", .nodes = {{.mesh = 0}}};
    model.meshes.push_back({{std::move(solid)}});
    model.materials.resize(1);
    return make_level(std::move(model));
}

/// All the jumps that the profile allows, with each of its moves that may add to them.
std::vector<Action> jumps_of(const Settings& settings, float air_time) {
    const Action plain{.run = 2 * run_up, .jump_after = run_up, .leap = Action::Leap::timed, .sprint = true};
    std::vector<Action> jumps{plain};
    const auto vary = [&](bool is_allowed, auto Action::*field, auto value) {
        for (std::size_t i = 0, count = jumps.size(); is_allowed && i < count; ++i) {
            jumps.push_back(jumps[i]);
            jumps.back().*field = value;
        }
    };
    constexpr float late = 0.9F; // of the run-up
    vary(settings.jump.air_jumps > 0, &Action::air_jump_delay, air_time / 2);
    vary(settings.dash.enabled, &Action::dash_after, air_time / 2);
    vary(settings.slide.enabled, &Action::crouch_after, late * static_cast<float>(run_up));
    vary(settings.arena.enabled, &Action::tuck, true);
    vary(settings.arena.enabled, &Action::strafe, true);
    return jumps;
}

struct Trial {
    Ending ending = Ending::unfinished;
    double top_speed = 0, highest = 0, seconds_aloft = 0, distance_aloft = 0;
    glm::dvec3 end{0};
};

Trial try_action(const Course& course, const Action& action) {
    Trial trial;
    Runner runner(course);
    play_action(runner, {});
    ActionRun run(action, runner);
    while (const std::optional<ScriptRow> row = run.next()) {
        if (course.seconds_of(run.ticks()) > longest_trial) break;
        const glm::dvec3 before = runner.now.feet();
        runner.tick(*row);
        const double stride = glm::length(level_part(runner.now.feet() - before));
        trial.highest = std::max(trial.highest, runner.now.feet().y);
        if (runner.now.character.grounded) {
            trial.top_speed = std::max(trial.top_speed, stride * course.settings.tick_rate);
        } else {
            trial.seconds_aloft += course.seconds_of(1);
            trial.distance_aloft += stride;
        }
    }
    trial.ending = run.ending();
    trial.end = runner.now.feet();
    return trial;
}

/// The highest box that one of the jumps gets onto, by bisection. `apex` is as high as they take the feet.
double highest_ledge(const Settings& settings, const Abilities& abilities, const std::vector<Action>& jumps,
                     double apex) {
    constexpr int halvings = 8;
    const BodySettings& body = settings.body;
    double low = 0, high = apex + body.step_height + body.height + (settings.ledge.enabled ? settings.ledge.reach : 0);
    for (int i = 0; i < halvings; ++i) {
        const double height = (low + high) / 2;
        const Level level = test_level(static_cast<float>(height));
        const Course course(level, settings, {.position = {0, contact_gap, 2.0 * body.radius}}, abilities);
        const bool climbs = std::ranges::any_of(jumps, [&](Action jump) {
            jump.sprint = false;
            const Trial trial = try_action(course, jump);
            return trial.ending == Ending::settled && trial.end.y > height - body.radius;
        });
        (climbs ? low : high) = height;
    }
    return low;
}

} // namespace

Abilities measure_abilities(const Settings& settings) {
    Settings free = settings;
    free.bounds = {};
    free.plane.enabled = free.wall.enabled = false;
    Settings single = free;
    single.jump.air_jumps = 0;

    const Level level = test_level(0);
    const CharacterState start{.position = {0, contact_gap, 0}};
    const Abilities unknown{.air_time = longest_trial, .longest_flight = longest_trial};
    const Trial first = try_action(Course(level, single, start, unknown), jumps_of(single, 0).front());
    Abilities abilities{.speed = first.top_speed,
                        .air_time = first.ending == Ending::settled ? first.seconds_aloft : 0};

    const Course course(level, free, start, unknown);
    const std::vector<Action> jumps = jumps_of(free, static_cast<float>(abilities.air_time));
    double apex = 0;
    for (const Action& jump : jumps) {
        const Trial trial = try_action(course, jump);
        if (trial.ending != Ending::settled) continue;
        apex = std::max(apex, trial.highest);
        abilities.longest_flight = std::max(abilities.longest_flight, trial.seconds_aloft);
        abilities.leap = std::max(abilities.leap, trial.distance_aloft);
    }
    abilities.climb = highest_ledge(free, abilities, jumps, apex);
    return abilities;
}

} // namespace amble::tool::auditor
