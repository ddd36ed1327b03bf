#include "audit/runner.hpp"

#include "game/body.hpp"
#include "game/portals.hpp"
#include "game/scripted.hpp"

#include <amble/built_in_moves.hpp>

namespace amble::tool::auditor {

Stance Driver::stance() const {
    constexpr float pull_up_time = 0.1F; // Seconds past `hang_time` by which one who can pull up has done so.
    const MoveState& move = now.character.move;
    if (now.crushed || now.teleported || now.bounced) return Stance::none; // `grounded` is then out of date.
    switch (move.id) {
    case no_move:
    case move_id("slide"): return now.character.grounded ? Stance::standing : Stance::none;
    case move_id("swim"): return move.phase == swim_phase::floating ? Stance::floating : Stance::diving;
    case move_id("ladder"): return move.phase == ladder_phase::mounting_from_above ? Stance::none : Stance::climbing;
    case move_id("hang"):
        return move.phase != hang_phase::pulling_up && move.seconds > course.settings.ledge.hang_time + pull_up_time
                   ? Stance::hanging
                   : Stance::none;
    default: return Stance::none;
    }
}

int Driver::platform() const {
    const CharacterState& character = now.character;
    return course.fixed.platform_of(character.grounded ? character.ground.body : character.move.anchor.body);
}

void Runner::begin(const Moment& moment) {
    now = moment;
    at_goal = false;
}

/// Posing costs more than a tick, so platforms are left where they are while that is out of reach, and so is where they
/// should be. One that has been left carries a character until it lands, however far off.
void Runner::pose_platforms() {
    const BodySettings& body = course.settings.body;
    const double stride = (glm::length(to_glm(now.character.velocity)) + course.abilities.speed) * course.seconds_of(1);
    const double reach = 2 * body.height + body.step_height + stride;
    if (to_glm(now.character.ride_velocity) == glm::dvec3(0) && !course.is_near_platform(now.feet(), reach, now.tick) &&
        !course.is_near_platform(now.feet(), reach, posed_tick_))
        return;
    if (posed_tick_ != now.tick - 1) solids_.pose_at(course.seconds_of(now.tick - 1)); // which gives them their speed
    solids_.pose_at(course.seconds_of(posed_tick_ = now.tick));
}

void Runner::tick(const ScriptRow& row) {
    const Settings& settings = course.settings;
    CharacterState& character = now.character;
    ++now.tick;
    ++ticks_run;
    if (!course.tracks.empty()) pose_platforms();

    const Command command = row_command(row, now.held);
    const CharacterState before = character;
    const Events events = tick_character(
        character, command, {solids_, settings, 1 / settings.tick_rate, &cache_, course.filter, &built_in_moves()});
    stepped_from = before.position;
    now.held = command.held;
    now.crushed = events.crushed;
    now.jumped = events.jumped;
    now.bounced = events.bounced;
    if (goal != nullptr) at_goal |= course.reaches(*goal, stepped_from, character, now.tick);

    const std::optional<Passage> passage = enter_portal(course.level, solids_, settings, before, character);
    now.teleported = passage.has_value();
    if (!passage) return;
    stepped_to = character;
    teleport_character(character, to_position(passage->position), passage->turn, solids_.space());
    set_tilt(character, passage->tilt);
}

} // namespace amble::tool::auditor
