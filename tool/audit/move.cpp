#include "audit/move.hpp"

#include <algorithm>
#include <cmath>

namespace amble::tool {
namespace {

constexpr double steering_interval = 0.05; // Seconds between corrections, which keeps scripts short.

/// The stick, rounded to what reads well in a script.
void set_stick(ScriptRow& row, double heading, double throttle) {
    row.move_y = static_cast<float>(std::round(std::clamp(throttle, -1.0, 1.0) * 100) / 100) + 0.0F;
    row.heading = row.move_y == 0 ? 0 : std::round(wrapped(heading) * 10) / 10 + 0.0;
}

double grip_of(const Moment& now, const MoveSettings& move) {
    constexpr double least = 0.1, most = 1e4; // 1/s: keeps the sums finite
    return std::clamp<double>(now.character.grounded ? move.acceleration * move.friction : move.air_acceleration, least,
                              most);
}

double full_stick_speed(const Moment& now, const MoveSettings& move, bool sprint) {
    constexpr double least = 1e-3;
    return std::max<double>(least, move.speed * (now.character.crouching ? move.crouch_factor
                                                 : sprint                ? move.sprint_factor
                                                                         : 1));
}

/// Steers the point where the character would coast to a stop onto the target.
void home_in(ScriptRow& row, const Driver& driver, const glm::dvec3& target, double most_throttle) {
    constexpr double boldness = 0.7; // Under 1, it brakes late and hard, and so arrives sooner.
    constexpr double slack = 1;      // Degrees off course that are not worth a row of a script.
    const Course& course = driver.course;
    const Moment& now = driver.now;
    const glm::dvec3 coast = now.level_velocity() * (boldness / grip_of(now, course.settings.move));
    const glm::dvec3 miss = level_part(target - now.feet()) - coast;
    const double interval = course.seconds_of(course.ticks_in(steering_interval));
    const double step = full_stick_speed(now, course.settings.move, row.sprint) * interval;
    const double wanted = yaw_of(miss);
    const bool on_course = row.heading && std::abs(wrapped(wanted - *row.heading)) < slack;
    set_stick(row, on_course ? *row.heading : wanted, std::min(most_throttle, glm::length(miss) / step));
}

/// Whether the stick is pushed and the character is getting nowhere.
bool is_blocked(const Driver& driver, const ScriptRow& row) {
    constexpr double share = 0.1; // of the speed that the first tick from rest gives
    const Moment& now = driver.now;
    const MoveSettings& move = driver.course.settings.move;
    const double gain = std::min(1.0, grip_of(now, move) / driver.course.settings.tick_rate);
    const glm::dvec3 own = to_glm(now.character.achieved_velocity) - to_glm(now.character.ride_velocity);
    return glm::length(level_part(own)) < share * gain * std::abs(row.move_y) * full_stick_speed(now, move, false);
}

} // namespace

void MoveRun::watch() {
    constexpr double hang_time = 4;    // Seconds in the air without getting higher or lower: it will never land.
    constexpr double headway = 0.1;    // Metres that count as higher or lower.
    constexpr double longest_air = 90; // Seconds.
    const Moment& now = driver_.now;
    const double height = now.character.position.y;
    if (now.character.grounded || air_ticks_ == 0) lowest_ = highest_ = height;
    air_ticks_ = now.character.grounded ? 0 : air_ticks_ + 1;
    ++idle_air_ticks_;
    if (now.character.grounded || height < lowest_ - headway || height > highest_ + headway) {
        lowest_ = std::min(lowest_, height);
        highest_ = std::max(highest_, height);
        idle_air_ticks_ = 0;
    }
    blocked_ticks_ = run_ticks_ > 0 && is_blocked(driver_, row_) ? blocked_ticks_ + 1 : 0;
    if (now.teleported && ticks_ > 0) {
        heading_ = yaw_of(now.level_velocity());
        move_.aimed = false;
    }
    const Course& course = driver_.course;
    if (driver_.has_fallen())
        ending_ = Ending::fell;
    else if (now.crushed && ticks_ > 0) // With nothing moving near, it was put into something.
        ending_ = course.is_near_platform(now.feet(), course.settings.body.height) ? Ending::crushed : Ending::hung;
    else if (course.seconds_of(idle_air_ticks_) > hang_time + course.air_time ||
             course.seconds_of(air_ticks_) > longest_air)
        ending_ = Ending::hung;
}

void MoveRun::steer(double run_time) {
    constexpr double patience =
        2; // Seconds in the air after which the stick is let go, in case it holds the player up.
    const Course& course = driver_.course;
    const double air_time = course.seconds_of(air_ticks_);
    const std::optional<double> facing = row_.heading;
    if (air_time > patience + course.air_time * (1 + course.settings.jump.air_jumps) || move_.run == 0)
        set_stick(row_, 0, 0);
    else if (run_time < 0)
        set_stick(row_, move_.line_up_heading, 1);
    else if (!move_.aimed)
        set_stick(row_, heading_ + (air_time > move_.swerve_after ? move_.swerve : 0), move_.throttle);
    else if (run_ticks_ % course.ticks_in(steering_interval) == 0)
        home_in(row_, driver_, move_.target, move_.throttle);

    // A tank cannot strafe, and hardly turns in the time of a jump.
    if (course.settings.move.steering == Steering::tank && air_ticks_ > 0 && facing) {
        set_stick(row_, *facing, row_.move_y * cosine(row_.heading.value_or(0) - *facing));
        row_.heading = facing;
    }
}

void MoveRun::press_jump(double run_time) {
    const Course& course = driver_.course;
    const float rising = driver_.now.character.velocity.y;
    bool press = false;
    if (jumps_ == 0) {
        const bool due = move_.leap == Move::Leap::timed
                             ? run_time >= move_.jump_after
                             : air_ticks_ > 0 && course.seconds_of(air_ticks_ - 1) >= move_.jump_after;
        press = due || blocked_ticks_ > 1;
    } else if (jumps_ <= course.settings.jump.air_jumps) {
        press = !row_.jump && air_ticks_ > 0 && rising <= -move_.air_jump_speed;
    }
    if (press) {
        ++jumps_;
        jumped_at_ = ticks_;
    }
    row_.jump = press || (row_.jump && rising > 0 && course.seconds_of(ticks_ - jumped_at_) < move_.jump_hold);
}

std::optional<ScriptRow> MoveRun::next() {
    constexpr double give_up_time = 0.06; // Seconds of pushing at a wall.
    watch();
    const Course& course = driver_.course;
    const double time = course.seconds_of(ticks_) - move_.wait, run_time = time - move_.line_up;
    const bool done = jumps_ > 0 || run_time >= move_.run || course.seconds_of(blocked_ticks_) > give_up_time;
    if (ending_ == Ending::unfinished && done && ticks_ > 0 && driver_.now.is_standing()) ending_ = Ending::on_ground;
    if (ending_ != Ending::unfinished || driver_.is_over()) return {};
    if (time >= 0) {
        row_.sprint = move_.sprint;
        row_.crouch = move_.crouch;
        steer(run_time);
    }
    if (run_time >= 0) {
        if (move_.leap != Move::Leap::none) press_jump(run_time);
        ++run_ticks_;
    }
    ++ticks_;
    return row_;
}

Ending play_move(Driver& driver, const Move& move, int most_ticks) {
    MoveRun run(move, driver);
    while (run.ticks() < most_ticks) {
        const std::optional<ScriptRow> row = run.next();
        if (!row) break;
        driver.tick(*row);
    }
    return run.ending();
}

bool come_to_rest(Driver& driver) {
    constexpr double longest = 4, resting_speed = 0.05; // seconds, m/s
    const Course& course = driver.course;
    for (int left = course.ticks_in(longest); left > 0 && driver.now.is_standing(); --left) {
        const glm::dvec3 velocity = driver.now.level_velocity();
        const double speed = glm::length(velocity);
        ScriptRow row;
        if (speed < resting_speed) {
            driver.tick(row);
            return driver.now.is_standing();
        }
        // The stick that takes this speed away in one tick; 1 / (e^x - 1) is close to 1 / x - 1 / 2.
        const double lag = std::max(0.0, course.settings.tick_rate / grip_of(driver.now, course.settings.move) - 0.5);
        set_stick(row, yaw_of(velocity), -speed * lag / full_stick_speed(driver.now, course.settings.move, false));
        driver.tick(row);
    }
    return false;
}

bool walk_to(Driver& driver, const glm::dvec3& target, bool hop) {
    constexpr double near_enough = 0.02, slow_enough = 0.5; // metres, m/s
    constexpr double patience = 0.6;                        // Seconds without getting nearer.
    const Course& course = driver.course;
    const int interval = course.ticks_in(steering_interval), most_idle = course.ticks_in(patience);
    ScriptRow row{.sprint = course.settings.move.sprint_factor > 1};
    double nearest = std::numeric_limits<double>::infinity();
    for (int ticks = 0, idle = 0; idle < most_idle * (hop ? 3 : 1) && !driver.is_over(); ++ticks, ++idle) {
        const glm::dvec3 miss = target - driver.now.feet();
        const double distance = glm::length(level_part(miss));
        if (distance < near_enough && glm::length(driver.now.level_velocity()) < slow_enough &&
            driver.now.character.grounded)
            return std::abs(miss.y) < course.settings.body.radius / 2 && come_to_rest(driver);
        if (distance < nearest - near_enough) {
            nearest = distance;
            idle = 0;
        }
        if (ticks % interval == 0) home_in(row, driver, target, 1);
        row.jump = hop && (row.jump ? driver.now.character.velocity.y > 0 : idle == most_idle / 4);
        driver.tick(row);
        if (driver.now.teleported) return false;
    }
    return false;
}

} // namespace amble::tool
