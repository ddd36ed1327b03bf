// The bot's ways of using each move. Places are given in the axes of the isle, or the ship, that it is on.
#pragma once

#include "cli/bot.hpp"

namespace amble::tool {

class Voyager : public Bot {
public:
    using Bot::Bot;

    /// On ice it must brake much sooner.
    void expect_ice(bool is_icy) { is_icy_ = is_icy; }

    /// Runs or swims straight there.
    void go(const glm::dvec3& place, Buttons held = 0) {
        until(
            "go to " + text_of(place), [&] { return distance_to(place) < near; }, [&] { steer(world(place), held); });
    }

    void go_and_stop(const glm::dvec3& place) {
        until(
            "stop at " + text_of(place), [&] { return distance_to(place) < near && speed() < 0.5; },
            [&] { steer(world(place)); });
    }

    void dive_to(const glm::dvec3& place) {
        until(
            "dive to " + text_of(place), [&] { return glm::distance(here(), world(place)) < 2 * near; },
            [&] { dive(world(place)); });
    }

    void dive_for(const std::string& star) {
        until(
            "dive for " + star, [&] { return has(star); }, [&] { dive(place_of(star) - upward); });
    }

    void fetch(const std::string& star) {
        until(
            "fetch " + star, [&] { return has(star); }, [&] { steer(place_of(star)); });
    }

    /// Pushes on until it stands there: up a bank, a ladder or a spring.
    void push_onto(const glm::dvec3& floor, Buttons held = 0) {
        until(
            "get onto " + text_of(floor), [&] { return stands_on(floor); }, [&] { steer(world(floor), held); });
    }

    /// Jumps at whatever is in the way: a lip to mantle, or one to hang from.
    void climb_onto(const glm::dvec3& floor) {
        until(
            "climb onto " + text_of(floor), [&] { return stands_on(floor); }, [&] { jump_when_blocked(floor); });
    }

    void hang_under(const glm::dvec3& lip) {
        until(
            "hang under " + text_of(lip), [&] { return move() == "hang"; }, [&] { jump_when_blocked(lip); });
    }

    void shimmy_right_to(const glm::dvec3& lip) {
        until(
            "shimmy to " + text_of(lip), [&] { return distance_to(lip) < 2 * near; },
            [&] { tick({.move_x = 1, .heading = self().facing, .yaw = self().facing}); });
    }

    void slide_from(const glm::dvec3& start, const glm::dvec3& end) {
        sprint_past(start, end);
        steer(world(end), button::sprint, button::crouch);
        go(end, button::sprint | button::crouch);
    }

    /// Dashes at the top of the jump.
    void dash_from(const glm::dvec3& edge, const glm::dvec3& floor) {
        sprint_past(edge, floor);
        steer(world(floor), button::sprint, button::jump);
        until(
            "rise", [&] { return self().velocity.y <= 0; }, [&] { steer(world(floor), leaping); });
        steer(world(floor), leaping, button::dash);
        push_onto(floor, leaping);
    }

    /// Jumps toward `far_end`, a point on the wall, and jumps off again for `floor` once it has taken `star`.
    void wall_run_from(const glm::dvec3& edge, const glm::dvec3& far_end, const std::string& star,
                       const glm::dvec3& floor) {
        sprint_past(edge, far_end);
        steer(world(far_end), button::sprint, button::jump);
        until(
            "run along the wall", [&] { return has(star); }, [&] { steer(world(far_end), leaping); });
        steer(world(floor), leaping, move() == "wall" ? button::jump : 0);
        push_onto(floor, leaping);
    }

    /// Jumps between two walls until it stands on one. Each floor is well behind the top of its wall.
    void wall_jump_between(glm::dvec3 floor, glm::dvec3 other) {
        steer(world(floor), 0, button::jump);
        until(
            "climb the shaft", [&] { return stands_on(floor); },
            [&] {
                const bool leaps = move() == "wall" && self().velocity.y < 1;
                if (leaps) std::swap(floor, other);
                steer(world(floor), button::jump, leaps ? button::jump : 0);
            });
    }

    /// Walks onto a spring, and steers for `floor` once it is clear of that floor's edge.
    void spring_from(const glm::dvec3& spring, const glm::dvec3& floor) {
        until(
            "spring from " + text_of(spring), [&] { return here().y > world(floor).y - 1; },
            [&] { steer(world(spring)); });
        push_onto(floor);
    }

    void drop_to(const glm::dvec3& floor) {
        until(
            "drop through", [&] { return stands_on(floor); },
            [&] { steer(world(floor), button::crouch, self().grounded ? button::jump : 0); });
    }

    /// Swims round the island to the buoys that lead to an isle, and out to its landing.
    void swim_to(const std::string& isle) {
        const glm::dmat4 axes = level_.start_matrices[&named(level_.model.nodes, isle) - level_.model.nodes.data()];
        const glm::dvec3 buoys = unit_or_zero(level_part(axes[3])) * inshore;
        until(
            "swim round to " + isle, [&] { return glm::length(level_part(buoys - here())) < 4; },
            [&] { swim_round(wrapped(yaw_of(buoys) - yaw_of(here()))); });
        axes_ = [axes] { return axes; };
        go({0, 0, 1}, button::sprint);
    }

    /// Swims round to meet the ship, and boards it abreast of `deck`.
    void board(const std::string& ship, const glm::dvec3& deck) {
        axes_ = [this, &hull = named(level_.platforms, ship)] { return hull.pose_at(game_.level_seconds()).matrix(); };
        until(
            "meet the ship", [&] { return distance_to(deck) < 7; },
            [&] { swim_round(wrapped(yaw_of(world(deck)) - yaw_of(here()))); });
        const glm::dvec3 met = glm::inverse(axes_()) * glm::dvec4(here(), 1);
        const double offing = std::copysign(5, met.x); // The bow and the stern are too high to climb.
        for (const double along : {met.z, deck.z})
            until(
                "come alongside",
                [&] {
                    return distance_to({offing, 0, along}) < 1;
                },
                [&] {
                    steer(world({offing, 0, along}), button::sprint);
                });
        push_onto(deck, button::sprint);
    }

    /// Whichever of its two ends is nearer.
    void enter_portal(const std::string& name) {
        const Portal* ring = &named(level_.portals, name);
        const Portal* partner = &level_.portals[ring->partner];
        if (glm::distance(here(), partner->centre) < glm::distance(here(), ring->centre)) std::swap(ring, partner);
        until(
            "enter " + name, [&] { return glm::distance(here(), partner->centre) < 3; }, [&] { push(ring->centre); });
    }

    /// Walks round a planet to the point that lies along `up` from its centre.
    void walk_round(const std::string& planet, const glm::dvec3& up) {
        const glm::dvec3 centre = named(level_.zones, planet + "-planet").start.position;
        until(
            "walk round " + planet, [&] { return glm::distance(normalize(here() - centre), normalize(up)) < 0.1; },
            [&] { push(centre + normalize(up) * glm::distance(here(), centre)); });
    }

    void fetch_on_planet(const std::string& star) {
        until(
            "fetch " + star, [&] { return has(star); }, [&] { push(place_of(star)); });
    }

    /// A planet's spring is at the point nearest to the next.
    void spring_to(const std::string& planet) {
        const Zone& field = named(level_.zones, planet + "-planet");
        until(
            "leave the ground", [&] { return !self().grounded && glm::dot(to_glm(self().velocity), up()) > 5; },
            [&] { push(field.start.position); });
        fall();
    }

    void fall() {
        until(
            "land", [&] { return move() != "air"; }, [&] { tick({}); });
    }

private:
    static constexpr double near = 0.35;  // Metres.
    static constexpr double inshore = 44; // Metres from the island's middle: past its rocks, and short of the ship.
    static constexpr Buttons leaping = button::sprint | button::jump;

    static std::string text_of(const glm::dvec3& p) { return fmt::format("{},{},{}", p.x, p.y, p.z); }

    glm::dvec3 world(const glm::dvec3& place) const { return axes_() * glm::dvec4(place, 1); }
    glm::dvec3 up() const { return to_glm(self().tilt) * upward; }
    double distance_to(const glm::dvec3& place) const { return glm::length(level_part(world(place) - here())); }
    double speed() const { return glm::length(to_glm(self().velocity)); }
    bool stands_on(const glm::dvec3& floor) const {
        return self().grounded && glm::distance(here(), world(floor)) < 2 * near;
    }

    /// `stick` is in the level's axes, and is taken about the character's own up.
    void lean(const glm::dvec3& stick, Buttons held = 0, Buttons pressed = 0, double rise = 0) {
        const glm::dvec3 own = level_part(glm::conjugate(to_glm(self().tilt)) * stick);
        const auto yaw = static_cast<float>(yaw_of(own)), amount = static_cast<float>(std::min(glm::length(own), 1.0));
        tick({0, amount, static_cast<float>(rise), yaw, yaw, 0, static_cast<Buttons>(held | pressed), pressed});
    }

    void push(const glm::dvec3& goal) { lean((goal - here()) * 100.0); }

    /// Leans against its own drift, as it must on ice, on a belt and in water.
    void steer(const glm::dvec3& goal, Buttons held = 0, Buttons pressed = 0, double rise = 0) {
        const bool skates = is_icy_ && self().grounded;
        const double eagerness = skates ? 0.8 : 2.5;  // Of the stick, for each metre to go.
        const double foresight = skates ? 0.7 : 0.15; // Seconds.
        const glm::dvec3 drift = to_glm(self().velocity) * foresight;
        lean(level_part(goal - here() - drift) * eagerness, held, pressed, rise);
    }

    void dive(const glm::dvec3& goal) { steer(goal, 0, 0, std::clamp(2 * (goal.y - here().y), -1.0, 1.0)); }

    void jump_when_blocked(const glm::dvec3& goal) {
        const bool blocked = self().grounded && to_glm(self().wall_normal) != glm::dvec3(0);
        steer(world(goal), self().grounded ? 0 : button::jump, blocked ? button::jump : 0);
    }

    void sprint_past(const glm::dvec3& place, const glm::dvec3& beyond) {
        until(
            "sprint past " + text_of(place),
            [&] { return glm::dot(level_part(world(place) - here()), world(beyond) - world(place)) < 0; },
            [&] { lean(unit_or_zero(level_part(world(place) - here())), button::sprint); });
    }

    /// The sign of `degrees` says which way round.
    void swim_round(double degrees) {
        steer(yaw_rotation(std::copysign(5, degrees)) * unit_or_zero(level_part(here())) * inshore, button::sprint);
    }

    std::function<glm::dmat4()> axes_ = [] { return glm::dmat4(1); };
    bool is_icy_ = false;
};

} // namespace amble::tool
