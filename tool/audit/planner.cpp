#include "audit/planner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// The shares and ranges here only decide how soon something is found. Any that leave no kind of action out would do.
namespace amble::tool::auditor {
namespace {

constexpr int many_wall_jumps = 24;

/// Seconds to cross a square from rest.
double square_time_of(const Settings& settings, Stance stance, double width) {
    constexpr double longest_crossing = 2, longest_start = 1, least = 0.01;
    const bool swims = is_swimming(stance);
    const double speed = swims                       ? settings.swim.speed * settings.swim.sprint_factor
                         : stance == Stance::hanging ? settings.ledge.shimmy_speed
                                                     : settings.move.speed;
    const double response = swims ? settings.swim.acceleration : settings.move.acceleration * settings.move.friction;
    return std::min(width / std::max(speed, least), longest_crossing) +
           std::min(0.5 / (response + least), longest_start);
}

class Planner {
public:
    Planner(const Course& course, const PlaceGraph& graph, PlaceId id, const Moment& now, Dice dice)
        : course_(course), settings_(course.settings), body_(settings_.body), graph_(graph), id_(id), place_(graph[id]),
          now_(now), up_(now.up()), dice_(dice),
          square_time_(square_time_of(settings_, place_.stance, graph.width_for(place_.stance))) {}

    Plan plan(const std::optional<Destination>& wanted) {
        if (id_ == start_place) plan_.actions.emplace_back(); // Home is where one lands with hands off.
        swims() ? add_swims() : add_walks();
        if (wanted) add(dice_.chance(swims() ? 0.8 : 0.2) ? step_to(*wanted) : jump_to(*wanted));
        if (place_.visits > 0 && place_.stance != Stance::diving) add_jumps();
        add_platforms();
        return std::move(plan_);
    }

private:
    void add(const Action& action) { plan_.actions.push_back(action); }
    bool swims() const { return is_swimming(place_.stance); }
    glm::dvec3 along(double heading, double pitch = 0) const { return now_.from_own(direction_of(heading, pitch)); }

    float any_heading() {
        if (settings_.plane.enabled && dice_.chance(0.9)) return settings_.plane.yaw + (dice_.chance(0.5) ? 90 : -90);
        return dice_.between(-180, 180);
    }

    Action walk(float heading) {
        Action action{.run = dice_.between(1.5 * square_time_, 3 * square_time_), .heading = heading};
        const bool crouches = place_.visits > 0 && dice_.chance(0.3);
        action.sprint = !crouches && dice_.chance(0.6);
        if (crouches) {
            action.crouch_after = 0;
            action.run *= 2;
        }
        if (place_.visits > 0 && dice_.chance(0.15)) action.throttle = dice_.between(0.2, 0.7);
        if (place_.visits > 0 && settings_.dash.enabled && dice_.chance(0.05))
            action.dash_after = dice_.between(0, action.run);
        if (dice_.chance(0.3)) swerve(action);
        return action;
    }

    Action swim(float heading) {
        Action action{.run = dice_.between(0.7 * square_time_, 1.4 * square_time_), .heading = heading, .sprint = true};
        const bool dives = dice_.chance(place_.stance == Stance::floating ? 0.25 : 0.6);
        action.rise = dives ? -std::round(dice_.between(3, 10)) / 10 : place_.stance == Stance::diving ? 1 : 0;
        return action;
    }

    void swerve(Action& action) {
        action.swerve_after = dice_.between(0, std::max(course_.abilities.air_time, 0.3));
        action.swerve = dice_.chance(0.4) ? 180 : any_heading();
    }

    Action jump(float heading) {
        Action action{.run = dice_.between(2 * square_time_, 4 * square_time_), .heading = heading};
        const double air_time = course_.abilities.air_time;
        if (!course_.can_jump()) {
            if (settings_.dash.enabled) action.dash_after = dice_.between(0, action.run / 2);
            return action;
        }
        action.sprint = dice_.chance(0.7);
        if (dice_.chance(0.1)) action.crouch_after = 0;
        if (place_.stance == Stance::standing && dice_.chance(0.3)) { // Backs off for a run-up, or starts elsewhere.
            action.line_up = dice_.between(0, square_time_);
            action.line_up_heading = dice_.chance(0.5) ? heading + 180 : any_heading();
        }
        const float coyote = settings_.jump.coyote_time;
        const bool at_edge = by_drop_ && coyote > 0 && dice_.chance(0.5);
        action.leap = at_edge ? Action::Leap::at_edge : Action::Leap::timed;
        action.jump_after =
            at_edge ? dice_.between(0, coyote) : std::max(0.0F, dice_.between(-0.5, 1.5)) * square_time_;
        if (dice_.chance(0.1)) action.jump_hold = dice_.between(0, air_time / 2);
        action.air_jump_delay = dice_.chance(0.5) ? 0 : dice_.between(0, air_time / 2);
        if (dice_.chance(0.25)) swerve(action);
        add_moves(action);
        return action;
    }

    /// Of those that the profile has. Each is often left out, so that the plainest way to a place is found too.
    void add_moves(Action& jump) {
        if (settings_.dash.enabled && dice_.chance(0.3))
            jump.dash_after = dice_.between(0, course_.abilities.longest_flight);
        if (settings_.slide.enabled && jump.sprint && jump.leap == Action::Leap::timed && dice_.chance(0.1)) {
            jump.crouch_after = dice_.between(square_time_, 2 * square_time_);
            jump.jump_after = jump.crouch_after + dice_.between(0, square_time_);
            jump.run += jump.jump_after;
        }
        if (settings_.wall.enabled && dice_.chance(0.5)) {
            jump.rebounds = dice_.chance(0.7);
            jump.wall_jumps = jump.rebounds ? many_wall_jumps : 2;
            if (dice_.chance(0.3)) jump.wall_time = dice_.between(0, settings_.wall.run_time);
        }
        if (settings_.arena.enabled) {
            jump.tuck = dice_.chance(0.4);
            jump.strafe = dice_.chance(0.2);
            if (jump.strafe && dice_.chance(0.5)) jump.hops = static_cast<std::uint8_t>(dice_.between(1, 4));
        }
    }

    glm::dvec3 way_to(const Destination& target) const {
        return now_.to_own(course_.position_of(target, now_.tick) - place_.feet);
    }

    Action aimed(Action action, const Destination& target) const {
        const double squares = glm::length(way_to(target)) / graph_.width_for(place_.stance);
        action.target = target;
        action.run = ((swims() ? 0.2 : 2) + squares) * square_time_;
        action.sprint |= swims();
        return action;
    }

    Action step_to(const Destination& target) {
        Action action{.heading = any_heading()};
        if (!swims() && dice_.chance(0.15)) action.crouch_after = 0;
        return aimed(action, target);
    }

    Action jump_to(const Destination& target) { return aimed(jump(yaw_of(way_to(target))), target); }

    void add_jumps() {
        const std::optional<glm::dvec3> landing = find_landing();
        if (landing) {
            plan_.promising |= std::abs(way_to({*landing}).y) > body_.step_height + course_.cell / 4;
            add(swims() && dice_.chance(0.5) ? step_to({*landing}) : jump_to({*landing}));
        }
        if (place_.eventful || (!landing && !swims())) add(jump(any_heading()));
        if (place_.eventful && !swims()) add(jump(any_heading()));
    }

    /// Waits for a platform that comes by, and makes for it; or on one, rides on before setting out. A long wait is
    /// rarely made, so that it takes no more of the search than a short one.
    void add_platforms() {
        constexpr double usual_wait = 1.5; // seconds
        const Extent around = Extent{place_.feet, place_.feet}.grown(course_.leap / 2);
        for (int index = 0; index < std::ssize(course_.tracks); ++index) {
            const Track& track = course_.tracks[index];
            const bool rides = index == place_.platform;
            if (!track.whole.meets(around) || (place_.platform != no_index && !rides && dice_.chance(0.7))) continue;
            std::optional<double> wait;
            int candidates = 0;
            const double slice_time = track.period / static_cast<double>(track.slices.size());
            for (int ahead = 0; ahead < std::ssize(track.slices); ++ahead) {
                const bool is_near =
                    rides || track.slice_at(course_.seconds_of(now_.tick) + ahead * slice_time).meets(around);
                if (is_near && dice_.chance(1.0 / ++candidates)) wait = (ahead + dice_.between(0, 1)) * slice_time;
            }
            if (!wait) continue;
            plan_.promising |= place_.is_fixed_ground();
            if (!dice_.chance(usual_wait / *wait)) continue;
            Action action =
                plan_.actions.empty() ? swim(any_heading()) : plan_.actions[dice_.next() % plan_.actions.size()];
            if (!rides && index < std::ssize(course_.level.platforms) && dice_.chance(0.7))
                action = board(index, *wait);
            action.wait = static_cast<float>(*wait);
            add(action);
        }
    }

    Action board(int platform, double wait) {
        constexpr int corners = 3;
        const SolidMesh& mesh = course_.level.platforms[platform].mesh;
        Destination target{glm::dvec3(0), platform};
        for (int i = 0; i < corners; ++i) target.point += mesh.positions[dice_.next() % mesh.positions.size()] / 3.0F;
        const glm::dvec3 then = course_.position_of(target, now_.tick + course_.ticks_in(wait));
        Action action = dice_.chance(0.5) ? step_to({then}) : jump_to({then});
        action.target = target;
        return action;
    }

    /// Sounds the floor all round, too closely to miss a hole that the capsule fits.
    std::optional<glm::dvec3> find_drop() {
        constexpr int side = 4;
        const double spacing = std::sqrt(2.0) * body_.radius, rise = body_.step_height + body_.radius;
        const glm::dvec3 corner{dice_.between(0, 1) - side / 2.0, 0, dice_.between(0, 1) - side / 2.0};
        const auto first = static_cast<int>(dice_.next() % (side * side));
        for (int i = 0; i < side * side && !by_drop_; ++i) {
            const int column = (first + i) % side, row = (first + i) / side % side;
            const glm::dvec3 offset = now_.from_own((corner + glm::dvec3(column, 0, row)) * spacing);
            const double depth = rise + body_.step_height + glm::length(offset) / 2; // allows for a slope
            const glm::dvec3 above = place_.feet + offset + up_ * rise;
            if (course_.cast(above, up_ * -depth).hit) continue;
            by_drop_ = true;
            return clear_of_rim(above + up_ * double{body_.radius}, depth + body_.radius) -
                   up_ * (depth + body_.radius);
        }
        return {};
    }

    /// Nudges a point over a hole away from each edge that the capsule would catch on.
    glm::dvec3 clear_of_rim(glm::dvec3 above, double depth) const {
        constexpr int most_nudges = 6;
        constexpr double clearance = 1.05; // radii
        for (int nudge = 0; nudge < most_nudges; ++nudge) {
            const CastResult rim = course_.cast(above, up_ * -depth, body_.radius);
            if (!rim.hit || rim.overlapping) break;
            const glm::dvec3 away = now_.from_own(level_part(now_.to_own(above - to_glm(rim.point))));
            above += unit_or_zero(away) * (clearance * body_.radius - glm::length(away));
        }
        return above;
    }

    /// A point under a swimmer's square that is past the bottom of the water, with no bed in between.
    std::optional<glm::dvec3> find_hole_in_bed() {
        constexpr int soundings = 8;
        const double width = graph_.width_for(place_.stance);
        for (int i = 0; i < soundings; ++i) {
            const glm::dvec3 aside = along(any_heading()) * double{dice_.between(0, width)}, down = up_ * (-2 * width);
            const glm::dvec3 middle = place_.feet + up_ * double{body_.radius};
            if (!is_wet(middle + aside + down) && is_wet(middle + aside) && !course_.cast(middle, aside).hit &&
                !course_.cast(middle + aside, down).hit)
                return middle + aside + down;
        }
        return {};
    }

    bool is_wet(const glm::dvec3& point) const {
        return course_.level.water_at(point, course_.seconds_of(now_.tick)) != nullptr;
    }

    void add_walks() {
        const int walks = place_.visits == 0 ? 3 : 2;
        const float first_heading = any_heading();
        for (int i = 0; i < walks; ++i) add(walk(first_heading + 360.0F * i / walks));
        if (const std::optional<glm::dvec3> drop = find_drop()) {
            plan_.promising = true;
            add(step_to({*drop}));
        }
        if (const std::optional<glm::dvec3> next = find_unjoined_neighbour()) add(step_to({*next}));
        if (const std::optional<float> heading = find_shaft())
            add({.run = 2 * static_cast<float>(square_time_),
                 .heading = *heading,
                 .leap = Action::Leap::timed,
                 .wall_jumps = many_wall_jumps,
                 .rebounds = true});
    }

    /// The heading straight at a tall wall that has another facing it, to be climbed by jumping between the two.
    std::optional<float> find_shaft() {
        if (!settings_.wall.enabled || place_.stance != Stance::standing || !dice_.chance(place_.visits == 0 ? 1 : 0.3))
            return {};
        const glm::dvec3 high = place_.feet + up_ * (course_.abilities.climb / 2 + body_.height);
        const double widest = settings_.wall.leap_speed * course_.abilities.air_time;
        const float first_heading = any_heading();
        for (const float turn : {0.0F, 90.0F}) {
            const CastResult wall = course_.cast(high, along(first_heading + turn) * widest);
            if (wall.hit && course_.cast(high, to_glm(wall.normal) * widest).hit)
                return static_cast<float>(yaw_of(now_.to_own(-to_glm(wall.normal))));
        }
        return {};
    }

    /// Open water holds no surprises, so there it looks round, and swims only to where nobody has been, or back.
    void add_swims() {
        constexpr int soundings = 18;
        constexpr std::size_t most_swims = 2;
        constexpr float golden_angle = 137.5F; // so that the first few already look all round
        const double least_reach = graph_.width_for(place_.stance) + body_.height / 2;
        const glm::dvec3 lift = up_ * (body_.height / 2.0);
        const float first_heading = any_heading();
        std::optional<float> to_shore;
        bool is_going_back = place_.has_way_back;
        for (int i = 0; i < soundings; ++i) {
            const float heading = first_heading + golden_angle * i;
            const bool is_level = i % 2 == 0;
            const double reach = least_reach * dice_.between(1, 1.5);
            const glm::dvec3 way =
                along(heading, is_level ? 0 : dice_.between(-70, place_.stance == Stance::diving ? 70 : 0));
            const CastResult solid = course_.cast(place_.feet + lift, way * reach, body_.radius);
            const double free = reach * solid.fraction - body_.height / 2;
            const Spot spot{
                .feet = place_.feet + way * free, .up = up_, .stance = is_level ? place_.stance : Stance::diving};
            if (is_level && (solid.hit ? reach * solid.fraction < least_reach / 2 : !is_wet(spot.feet + lift)))
                to_shore = heading;
            if (free < course_.cell || !is_wet(spot.feet + (spot.stance == Stance::diving ? 2.0 : 1.0) * lift))
                continue;
            const PlaceId known = graph_.find(spot);
            const bool leads_back =
                known != no_place && graph_[known].has_way_back && !std::exchange(is_going_back, true);
            if (leads_back || (known == no_place && plan_.actions.size() < most_swims)) add(step_to({spot.feet}));
        }
        if (const std::optional<glm::dvec3> surface = find_new_surface()) add(step_to({*surface}));
        if (to_shore) add(swim(*to_shore + dice_.between(-60, 60)));
        if (!is_going_back || (to_shore && place_.visits > 0)) add(swim(any_heading()));
        if (const std::optional<glm::dvec3> hole = find_hole_in_bed()) {
            plan_.promising = true;
            add(step_to({*hole}));
        }
    }

    /// Where a diver would float by going straight up, if nobody has: in a cave, say.
    std::optional<glm::dvec3> find_new_surface() const {
        if (place_.stance != Stance::diving) return {};
        const double furthest = 2 * graph_.width_for(place_.stance), stride = course_.cell / 2;
        const glm::dvec3 head = place_.feet + up_ * double{settings_.swim.depth * body_.height};
        glm::dvec3 rise(0);
        while (is_wet(head + rise) && glm::length(rise) < furthest) rise += up_ * stride;
        const Spot afloat{.feet = place_.feet + rise - up_ * (stride / 2), .up = up_, .stance = Stance::floating};
        if (is_wet(head + rise) || graph_.find(afloat) != no_place || course_.cast(head, rise).hit) return {};
        return afloat.feet;
    }

    /// A place close by that could be on the same floor, and has not been walked to. Chance seldom follows a beam.
    std::optional<glm::dvec3> find_unjoined_neighbour() {
        if (!place_.is_fixed_ground() || place_.visits == 0) return {};
        const glm::dvec3 lift = up_ * double{body_.step_height + body_.radius};
        std::optional<glm::dvec3> found;
        int candidates = 0;
        for (const PlaceId other : graph_.ground_near(place_.feet, course_.cell)) {
            const glm::dvec3 way = way_to({graph_[other].feet});
            if (graph_.region_of(other) != graph_.region_of(id_) &&
                std::abs(way.y) < body_.step_height + glm::length(level_part(way)) / 3 &&
                dice_.chance(1.0 / ++candidates) && !course_.cast(place_.feet + lift, now_.from_own(way)).hit)
                found = graph_[other].feet;
        }
        return found;
    }

    /// A floor within a leap where nobody has stood; or, from a place with no way back, one that has a way.
    std::optional<glm::dvec3> find_landing() {
        constexpr int soundings = 12;
        const double flattest_wall = cosine(body_.max_slope);
        const double climb = course_.climb + (swims() ? body_.height : 0);
        for (int i = 0; i < soundings; ++i) {
            const double lift = i % 2 == 0 ? climb : dice_.between(body_.radius, climb); // A roof may be in the way.
            const glm::dvec3 aside = along(any_heading()) * double{dice_.between(body_.radius, course_.leap)};
            const CastResult floor =
                course_.cast(place_.feet + aside + up_ * lift, up_ * -(lift + (swims() ? 0 : course_.leap)));
            const double flatness = glm::dot(to_glm(floor.normal), up_);
            if (!floor.hit || flatness < flattest_wall) continue;
            const glm::dvec3 point = to_glm(floor.point);
            if (settings_.swim.enabled && is_wet(point + up_ * double{settings_.swim.depth * body_.height})) continue;
            const PlaceId known = graph_.find(
                {.feet = point + up_ * (body_.radius * (1 / flatness - 1)), .up = up_, .stance = Stance::standing});
            if (known == no_place ? has_room(point) : graph_[known].has_way_back && !place_.has_way_back) return point;
        }
        return {};
    }

    bool has_room(const glm::dvec3& floor) const {
        return !course_.cast(floor + up_ * (2.0 * body_.radius), glm::dvec3(0), body_.radius).overlapping;
    }

    const Course& course_;
    const Settings& settings_;
    const BodySettings& body_;
    const PlaceGraph& graph_;
    PlaceId id_;
    const Place& place_;
    const Moment& now_;
    glm::dvec3 up_;
    Dice dice_;
    double square_time_;
    bool by_drop_ = id_ != start_place && !place_.is_fixed_ground() && !swims();
    Plan plan_;
};

} // namespace

Plan plan_visit(const Course& course, const PlaceGraph& graph, PlaceId place, const Moment& now,
                const std::optional<Destination>& wanted, Dice dice) {
    return Planner(course, graph, place, now, dice).plan(wanted);
}

} // namespace amble::tool::auditor
