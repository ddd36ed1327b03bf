#include "audit/steering.hpp"

#include <algorithm>
#include <cmath>

namespace amble::tool::auditor {
namespace {

/// How fast the velocity follows the stick, in 1/s.
double response_of(const Driver& driver) {
    constexpr double least = 0.1, most = 1e4; // keeps the sums finite
    const Settings& settings = driver.course.settings;
    const CharacterState& character = driver.now.character;
    double response = settings.move.air_acceleration;
    if (is_swimming(driver.stance())) {
        response = settings.swim.acceleration;
    } else if (character.grounded) {
        SurfaceProperties ground;
        response = (settings.arena.enabled ? settings.arena.acceleration : settings.move.acceleration) *
                   settings.move.friction * (driver.world().find_surface(character.ground, ground) ? ground.grip : 1);
    }
    return std::clamp(response, least, most);
}

double full_stick_speed(const Driver& driver, bool sprint) {
    constexpr double least = 1e-3;
    const Settings& settings = driver.course.settings;
    const Stance stance = driver.stance();
    double speed = settings.move.speed * (sprint ? settings.move.sprint_factor : 1);
    if (driver.now.character.crouching) speed = settings.move.speed * settings.move.crouch_factor;
    if (is_swimming(stance)) speed = settings.swim.speed * (sprint ? settings.swim.sprint_factor : 1);
    if (stance == Stance::hanging) speed = settings.ledge.shimmy_speed;
    if (stance == Stance::climbing) speed = settings.ladder.speed;
    return std::max(least, speed);
}

/// The velocity at which a platform, a belt or a current carries the character.
glm::dvec3 drift_of(const CharacterState& character) {
    return to_glm(character.ride_velocity) + to_glm(character.drive.carry);
}

/// Turns the stick aside from an enemy that is in the way, if there is room to pass it before the destination.
void dodge(ScriptRow& row, const Driver& driver, double distance_to_go) {
    constexpr double berth = 55; // degrees
    const std::optional<glm::dvec3> threat = driver.threat();
    if (!threat || !row.heading) return;
    const glm::dvec3 way = driver.now.to_own(*threat - driver.now.feet());
    const double off = wrapped(*row.heading - yaw_of(way));
    if (std::abs(off) < berth && glm::length(way) < distance_to_go)
        set_stick(row, yaw_of(way) + std::copysign(berth, off), row.move_y);
}

} // namespace

void set_stick(ScriptRow& row, double heading, double throttle) {
    row.move_y = static_cast<float>(std::round(std::clamp(throttle, -1.0, 1.0) * 100) / 100) + 0.0F;
    row.heading = row.move_y == 0 ? 0 : std::round(wrapped(heading) * 10) / 10 + 0.0;
}

void home_in(ScriptRow& row, const Driver& driver, const Destination& destination, double most_throttle) {
    constexpr double boldness = 0.7; // Under 1, it brakes late and hard, and so arrives sooner.
    constexpr double slack = 1;      // Degrees off course that are not worth a row of a script.
    constexpr double dive_gain = 4;  // Of the stick, for each metre of depth to go.
    const Course& course = driver.course;
    const Moment& now = driver.now;
    const double interval = course.seconds_of(course.ticks_in(steering_interval));
    const glm::dvec3 way = now.to_own(course.position_of(destination, now.tick) - now.feet());
    const glm::dvec3 drift = destination.platform == no_index ? now.to_own(drift_of(now.character)) : glm::dvec3(0);
    const glm::dvec3 coast = (now.own_velocity() + drift) * (boldness / response_of(driver));
    const glm::dvec3 wish = level_part((way - coast) / interval - drift);
    const double wanted = yaw_of(wish);
    const bool on_course = row.heading && std::abs(wrapped(wanted - *row.heading)) < slack;
    set_stick(row, on_course ? *row.heading : wanted,
              std::min(most_throttle, glm::length(wish) / full_stick_speed(driver, row.sprint)));
    const bool has_depth_to_go = is_swimming(driver.stance()) && std::abs(way.y) > course.settings.body.radius / 4;
    row.rise = has_depth_to_go ? static_cast<float>(std::round(std::clamp(dive_gain * way.y, -1.0, 1.0) * 4) / 4) : 0;
}

bool is_blocked(const Driver& driver, const ScriptRow& row) {
    constexpr double share = 0.1; // of the speed that the first tick from rest gives
    const Moment& now = driver.now;
    const double gain = std::min(1.0, response_of(driver) / driver.course.settings.tick_rate);
    glm::dvec3 own = now.to_own(to_glm(now.character.achieved_velocity) - drift_of(now.character));
    if (now.character.move.id == no_move) own.y = 0;
    return glm::length(own) < share * gain * std::abs(row.move_y) * full_stick_speed(driver, false);
}

bool come_to_rest(Driver& driver) {
    constexpr double longest = 4, resting_speed = 0.05; // seconds, m/s
    const Course& course = driver.course;
    for (int left = course.ticks_in(longest); left > 0 && driver.stance() != Stance::none && !driver.is_over();
         --left) {
        const glm::dvec3 velocity = driver.now.own_velocity();
        const double speed = driver.now.level_speed();
        const bool plunges = is_swimming(driver.stance()) && velocity.y < -course.settings.swim.speed / 2;
        ScriptRow row;
        if (speed < resting_speed && !plunges) {
            driver.tick(row);
            return driver.stance() != Stance::none;
        }
        // The stick that takes this speed away in one tick; 1 / (e^x - 1) is close to 1 / x - 1 / 2.
        const double lag = std::max(0.0, course.settings.tick_rate / response_of(driver) - 0.5);
        set_stick(row, yaw_of(velocity), -speed * lag / full_stick_speed(driver, false));
        driver.tick(row);
    }
    return false;
}

bool travel_to(Driver& driver, const Destination& destination, Pace pace) {
    constexpr double near_enough = 0.02, slow_enough = 0.5; // metres, m/s
    constexpr double patience = 0.4;                        // Seconds without getting nearer, beyond those of stopping.
    constexpr double careful_throttle = 0.5;
    const Course& course = driver.course;
    const Moment& now = driver.now;
    const double radius = course.settings.body.radius;
    const int interval = course.ticks_in(steering_interval);
    ScriptRow row{.sprint = pace == Pace::sprint && course.settings.move.sprint_factor > 1,
                  .crouch = pace == Pace::crouch};
    double nearest = std::numeric_limits<double>::infinity();
    for (int ticks = 0, idle = 0; !driver.is_over() && !now.teleported && !now.bounced; ++ticks, ++idle) {
        const glm::dvec3 miss = now.to_own(course.position_of(destination, now.tick) - now.feet());
        const bool swims = is_swimming(driver.stance());
        const double distance = glm::length(swims ? miss : level_part(miss));
        const bool has_stalled = course.seconds_of(idle) > patience + 2 / response_of(driver);
        const bool is_there = distance < (swims || has_stalled ? radius : near_enough) && is_free(driver.stance());
        if (is_there && (has_stalled || now.level_speed() < slow_enough))
            return std::abs(miss.y) < radius && come_to_rest(driver);
        if (has_stalled || (now.character.move.id != no_move && !is_free(driver.stance()))) return false;
        if (distance < nearest - near_enough) {
            nearest = distance;
            idle = 0;
        }
        if (ticks % interval == 0) {
            home_in(row, driver, destination, pace == Pace::careful ? careful_throttle : 1);
            dodge(row, driver, distance);
        }
        driver.tick(row);
    }
    return false;
}

} // namespace amble::tool::auditor
