#include "audit/action.hpp"

#include <amble/built_in_moves.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace amble::tool::auditor {

Action roughly(Action action, const Course& course, Dice& dice, float sloppiness) {
    constexpr float degrees = 10, seconds = 0.08F;
    const auto error = [&](float usual) { return dice.between(-usual, usual) * sloppiness; };
    action.heading += error(degrees);
    for (float* time : {&action.line_up, &action.jump_after, &action.air_jump_delay, &action.dash_after})
        if (*time > 0) *time = std::max(0.0F, *time + error(seconds));
    const float radius = course.settings.body.radius;
    if (action.target) action.target->point += glm::dvec3{error(radius), 0, error(radius)};
    return action;
}

ActionRun::ActionRun(const Action& action, const Driver& driver)
    : action_(action), driver_(driver), course_(driver.course), stance_(driver.stance()), platform_(driver.platform()),
      take_off_(driver.now.feet()), last_hold_(take_off_), heading_(action.heading) {}

void ActionRun::note_techniques() {
    const Moment& now = driver_.now;
    const MoveState& move = now.character.move;
    const Techniques before = used_;
    has_slid_ |= move.id == move_id("slide");
    if (now.jumped) {
        used_.add(last_press_);
        if (has_slid_) used_.add(Technique::slide);
        if (row_.sprint && course_.settings.move.sprint_factor > 1 && !has_slid_) used_.add(Technique::sprint);
        if (action_.tuck) used_.add(Technique::tuck);
        if (action_.strafe) used_.add(Technique::strafe);
    }
    if (move.id == move_id("dash")) used_.add(Technique::dash);
    if (move.id == move_id("mantle") && !used_.has(Technique::ladder)) used_.add(Technique::mantle);
    if (move.id == move_id("ladder")) used_.add(Technique::ladder);
    if (move.id == move_id("wall") && move.phase != wall_phase::sliding) used_.add(Technique::wall_run);
    if (stance_ == Stance::hanging) used_.add(Technique::shimmy);
    if (now.bounced) used_.add(Technique::bounce);
    if (now.teleported) used_.add(Technique::portal);
    if (stance_ != Stance::none && driver_.platform() != platform_) used_.add(Technique::ride);
    const bool has_dropped = now.to_own(last_hold_ - now.feet()).y > course_.settings.body.step_height / 2;
    if (air_ticks_ > 0 && has_dropped && used_.empty()) used_.add(Technique::drop);

    if (before.empty()) take_off_ = last_hold_;
    if (now.bounced) take_off_ = now.feet();
}

void ActionRun::note_flight() {
    constexpr double headway = 0.1; // Metres that count as higher or lower.
    const Moment& now = driver_.now;
    if (stance_ != Stance::none) {
        last_hold_ = now.feet();
        air_ticks_ = falling_ticks_ = idle_air_ticks_ = unaided_air_ticks_ = 0;
        return;
    }
    const double height = now.character.position.y;
    if (air_ticks_ == 0) lowest_ = highest_ = height;
    ++air_ticks_;
    has_flown_ |= !used_.empty();
    falling_ticks_ = now.own_velocity().y > 0 ? 0 : falling_ticks_ + 1;
    unaided_air_ticks_ = now.jumped || now.bounced || now.teleported ? 0 : unaided_air_ticks_ + 1;
    ++idle_air_ticks_;
    if (height < lowest_ - headway || height > highest_ + headway || unaided_air_ticks_ == 0) {
        lowest_ = std::min(lowest_, height);
        highest_ = std::max(highest_, height);
        idle_air_ticks_ = 0;
    }
}

void ActionRun::observe() {
    constexpr double hang_time = 4;    // Seconds in the air without getting higher or lower: it will never land.
    constexpr double longest_air = 90; // Seconds.
    constexpr int most_bounces = 6;
    if (std::exchange(observed_ticks_, ticks_) == ticks_ || ticks_ == 0) return;
    const Moment& now = driver_.now;
    stance_ = driver_.stance();
    note_techniques();
    note_flight();
    blocked_ticks_ = run_ticks_ > 0 && is_blocked(driver_, row_) ? blocked_ticks_ + 1 : 0;
    if (now.teleported) {
        heading_ = yaw_of(now.own_velocity());
        action_.target.reset();
    }
    // One who was making for the spring itself goes on along the heading.
    if (now.bounced && action_.target &&
        glm::distance(course_.position_of(*action_.target, now.tick), now.feet()) < 2 * course_.cell)
        action_.target.reset();
    bounces_ += now.bounced;

    if (driver_.has_fallen())
        ending_ = Ending::fell;
    else if (now.crushed) // With nothing moving near, it was put into something.
        ending_ = course_.is_near_platform(now.feet(), course_.settings.body.height) ? Ending::abandoned : Ending::hung;
    else if (bounces_ > most_bounces)
        ending_ = Ending::abandoned;
    else if (course_.seconds_of(idle_air_ticks_) > hang_time + course_.abilities.air_time ||
             course_.seconds_of(air_ticks_) > longest_air)
        ending_ = Ending::hung;
}

void ActionRun::steer(double run_time) {
    constexpr double patience = 2; // Seconds more in the air before letting go, in case the stick holds the player up.
    constexpr double right_angle = 90;
    const Moment& now = driver_.now;
    const std::optional<double> facing = row_.heading;
    if (course_.seconds_of(unaided_air_ticks_) > patience + course_.abilities.longest_flight || action_.run == 0) {
        set_stick(row_, 0, 0);
    } else if (run_time < 0) {
        set_stick(row_, action_.line_up_heading, 1);
    } else if (action_.strafe && air_ticks_ > 0 && now.character.move.id == no_move) {
        const double travel = yaw_of(now.own_velocity());
        if (action_.target) heading_ = yaw_of(now.to_own(course_.position_of(*action_.target, now.tick) - now.feet()));
        set_stick(row_, travel + std::copysign(right_angle, wrapped(heading_ - travel)), 1);
    } else if (!action_.target) {
        const bool swerves = course_.seconds_of(air_ticks_) > action_.swerve_after;
        set_stick(row_, heading_ + (swerves ? action_.swerve : 0), action_.throttle);
        row_.rise = is_swimming(stance_) ? action_.rise : 0;
    } else if (run_ticks_ % course_.ticks_in(steering_interval) == 0) {
        home_in(row_, driver_, *action_.target, action_.throttle);
    }

    // A tank cannot strafe, and hardly turns in the time of a jump.
    if (course_.settings.move.steering == Steering::tank && air_ticks_ > 0 && facing) {
        set_stick(row_, *facing, row_.move_y * cosine(row_.heading.value_or(0) - *facing));
        row_.heading = facing;
    }
}

void ActionRun::press_jump(double run_time) {
    const MoveState& move = driver_.now.character.move;
    const bool is_falling = !row_.jump && falling_ticks_ > 0;
    std::optional<Technique> press;
    if (move.id == move_id("wall") && action_.wall_jumps > 0) {
        if (is_falling && move.seconds >= action_.wall_time) press = Technique::wall_jump;
    } else if (jumps_ == 0) {
        const bool due = action_.leap == Action::Leap::timed
                             ? run_time >= action_.jump_after
                             : air_ticks_ > 0 && course_.seconds_of(air_ticks_ - 1) >= action_.jump_after;
        if (due || blocked_ticks_ > 1) press = used_.has(Technique::jump) ? Technique::hop : Technique::jump;
    } else if (jumps_ <= course_.settings.jump.air_jumps && move.id == no_move) {
        if (is_falling && course_.seconds_of(falling_ticks_) > action_.air_jump_delay) press = Technique::air_jump;
    }
    if (press == Technique::wall_jump) {
        --action_.wall_jumps;
        if (action_.rebounds) heading_ = yaw_of(driver_.now.to_own(to_glm(move.direction)));
        if (action_.rebounds) action_.target.reset();
    } else if (press) {
        ++jumps_;
    }
    if (press) {
        last_press_ = *press;
        jumped_at_ = ticks_;
    }
    const bool holds = driver_.now.own_velocity().y > 0 && course_.seconds_of(ticks_ - jumped_at_) < action_.jump_hold;
    row_.jump = press || (row_.jump && holds);
}

void ActionRun::press_dash(double run_time) {
    const DashSettings& dash = course_.settings.dash;
    const bool leaps = action_.leap != Action::Leap::none;
    if (dashes_ == 0)
        row_.dash =
            leaps ? jumps_ > 0 && course_.seconds_of(air_ticks_) >= action_.dash_after : run_time >= action_.dash_after;
    else
        row_.dash = air_ticks_ > 0 && dashes_ < dash.air_dashes &&
                    course_.seconds_of(ticks_ - dashed_at_ - 2) > dash.time + dash.cooldown;
    if (!row_.dash) return;
    ++dashes_;
    dashed_at_ = ticks_;
}

/// Only for one who has a stance.
bool ActionRun::is_done(double run_time) {
    constexpr double give_up_time = 0.06, slow_give_up_time = 0.2; // Seconds of pushing at a wall: on foot, and else.
    constexpr double longest_climb = 60;                           // Seconds.
    constexpr int press_ticks = 2;                                 // For a jump to take effect.
    const Moment& now = driver_.now;
    const BodySettings& body = course_.settings.body;
    if (course_.seconds_of(blocked_ticks_) > (stance_ == Stance::standing ? give_up_time : slow_give_up_time))
        return true;
    if (stance_ == Stance::climbing && now.character.move.phase != ladder_phase::still) return run_time > longest_climb;
    if (has_flown_ && action_.hops > 0 && std::abs(now.to_own(now.feet() - take_off_).y) < body.step_height) {
        --action_.hops;
        action_.leap = Action::Leap::timed;
        action_.jump_after = 0;
        jumps_ = 0;
        return has_flown_ = false;
    }
    if (has_flown_ || (jumps_ > 0 ? ticks_ > jumped_at_ + press_ticks : run_time >= action_.run)) return true;
    return run_time > 0 && action_.leap == Action::Leap::none && action_.target &&
           glm::distance(course_.position_of(*action_.target, now.tick), now.feet()) < body.radius / 2;
}

std::optional<ScriptRow> ActionRun::next() {
    observe();
    const double time = course_.seconds_of(ticks_) - action_.wait, run_time = time - action_.line_up;
    if (ending_ == Ending::unfinished && ticks_ > 0 && stance_ != Stance::none && is_done(run_time))
        ending_ = Ending::settled;
    if (ending_ != Ending::unfinished || driver_.is_over()) return {};
    if (time >= 0) {
        row_.sprint = action_.sprint;
        // A crouch keeps the hands off ledges, so a slide's ends with its jump.
        const bool crouches = action_.crouch_after == 0 || (run_time >= action_.crouch_after && jumps_ == 0);
        row_.crouch = crouches || (action_.tuck && jumps_ > 0);
        steer(run_time);
    }
    if (run_time >= 0) {
        if (action_.leap != Action::Leap::none) press_jump(run_time);
        press_dash(run_time);
        ++run_ticks_;
    }
    ++ticks_;
    return row_;
}

Ending play_action(Driver& driver, const Action& action, int most_ticks) {
    ActionRun run(action, driver);
    while (run.ticks() < most_ticks) {
        const std::optional<ScriptRow> row = run.next();
        if (!row) break;
        driver.tick(*row);
    }
    return run.ending();
}

} // namespace amble::tool::auditor
