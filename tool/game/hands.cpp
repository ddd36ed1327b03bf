#include "game/hands.hpp"

#include "game/body.hpp"

namespace amble::tool {
namespace {

constexpr double arm_reach = 1.1;    // Metres from the capsule to the ball that holds the prop.
constexpr double hold_gap = 0.2;     // Metres between the capsule and a carried prop.
constexpr double hold_rate = 25;     // 1/s: how fast a carried prop closes on where it is held.
constexpr double fastest_pull = 12;  // m/s, beyond the player's own speed.
constexpr double fastest_lift = 4;   // m/s of that upward, so that whatever lies on the prop is not flung.
constexpr double snag_seconds = 0.4; // Out of reach or out of sight for this long, it is dropped.
constexpr double throw_speed = 13;   // m/s, for a light prop.
constexpr double throw_lift = 3.5;   // m/s upward, since a camera behind the player looks down.
constexpr double halving_mass = 40;  // Kilograms: a prop of this mass is thrown half as fast.
constexpr double fastest_drop = 2;   // m/s beyond the player's own, so that a flick of the view is no throw.

glm::dvec3 chest_of(const CharacterState& player, const BodySettings& body) {
    constexpr double chest_share = 0.62; // Of the height: low enough to see over a crate in first person.
    return to_glm(player.position) + upward * (chest_share * height_of(player, body));
}

/// In front of the view; or, seen from outside, of the character.
bool is_ahead(const glm::dvec3& place, const CharacterState& player, const Settings& settings, double view_yaw) {
    constexpr double in_sight = 70, in_reach = 100; // Degrees to either side.
    const glm::dvec3 way = level_part(place - to_glm(player.position));
    const auto within = [&](double yaw, double angle) { return std::abs(wrapped(yaw_of(way) - yaw)) <= angle; };
    return glm::length(way) < settings.body.radius || within(view_yaw, in_sight) ||
           (settings.camera.mode != CameraMode::first_person && within(player.facing, in_reach));
}

} // namespace

bool Hands::in_view(const glm::dvec3& from, int prop) const {
    return !cast_ball(stage_, to_position(from), to_position(props_.pose(prop).position), 0, {solid_layers}).hit;
}

void Hands::look_around(const CharacterState& player, const Settings& settings, double yaw) {
    const BodySettings& body = settings.body;
    nearest_ = no_index;
    std::pair best(true, arm_reach); // one that can be lifted comes before any that cannot
    for (int index = 0; index < props_.count(); ++index) {
        const Prop& prop = props_.prop(index);
        const double gap = distance_to_capsule(player, body, props_.pose(index).position) - prop.radius;
        if (index == let_go_ && gap > 0) let_go_ = no_index;
        if (other_ != nullptr && index == other_->carried_) continue;
        if (index != carried_ && gap > 0 && (other_ == nullptr || index != other_->let_go_))
            props_.set_held(index, false);
        const std::pair rank(prop.mass > body.mass, gap);
        if (gap > arm_reach || rank > best || player.flying || index == props_.index_of(player.ground.body) ||
            !is_ahead(props_.pose(index).position, player, settings, yaw) || !in_view(chest_of(player, body), index))
            continue;
        best = rank;
        nearest_ = index;
    }
    prompt_ = nearest_ == no_index ? Prompt::none : best.first ? Prompt::too_heavy : Prompt::pick_up;
}

glm::dvec3 Hands::hold_point(const CharacterState& player, const Settings& settings, double yaw, double pitch) const {
    constexpr double steepest_hold = 35; // Degrees, so that it is never under the feet.
    const BodySettings& body = settings.body;
    const Prop& prop = props_.prop(carried_);
    const double distance = body.radius + prop.radius + hold_gap;
    const glm::dvec3 chest = chest_of(player, body);
    glm::dvec3 wanted =
        chest + (direction_of(yaw) + upward * sine(std::clamp(pitch, -steepest_hold, steepest_hold))) * distance;
    // A camera behind the player sees it only if it is held as high as the head.
    const double lowest = settings.camera.mode == CameraMode::first_person ? prop.radius : height_of(player, body);
    wanted.y = std::max(wanted.y, player.position.y + lowest);
    const auto width = static_cast<float>(std::min<double>(prop.inner_radius, body.radius));
    const CastResult cast = cast_ball(stage_, to_position(chest), to_position(wanted), width, {solid_layers});
    return glm::mix(chest, wanted, double{cast.fraction});
}

bool Hands::must_let_go(const CharacterState& player, const Settings& settings) {
    constexpr double rising = 0.5; // m/s. What the player stands on may be lying on what is carried.
    const int underfoot = player.grounded ? props_.index_of(player.ground.body) : no_index;
    const double gap =
        distance_to_capsule(player, settings.body, props_.pose(carried_).position) - props_.prop(carried_).radius;
    const bool snagged = gap > arm_reach || !in_view(chest_of(player, settings.body), carried_) ||
                         (underfoot != no_index && props_.velocity(underfoot).y > rising);
    seconds_snagged_ = snagged ? seconds_snagged_ + 1 / settings.tick_rate : 0;
    return seconds_snagged_ > snag_seconds || player.flying;
}

void Hands::carry(const Command& command, const CharacterState& player, const Settings& settings) {
    const double rate = std::min(hold_rate, settings.tick_rate);
    const RigidPose& pose = props_.pose(carried_);
    glm::dvec3 pull = (hold_point(player, settings, command.yaw, command.pitch) - pose.position) * rate;
    pull.y = std::min(pull.y, fastest_lift);
    const glm::dvec3 against_gravity = upward * (-settings.move.gravity / settings.tick_rate);
    const glm::dquat turn = yaw_rotation(command.yaw) * grip_ * glm::conjugate(pose.rotation);
    const glm::dvec3 spin = glm::dvec3(turn.x, turn.y, turn.z) * std::copysign(rate, turn.w);
    props_.set_velocity(carried_, to_glm(player.achieved_velocity) + at_most(pull, fastest_pull) + against_gravity,
                        spin);
}

void Hands::release(Happening::Kind how, const glm::dvec3& velocity, Happenings& happenings) {
    props_.set_velocity(carried_, velocity, {});
    happenings.push_back({how, props_.prop(carried_).node, props_.pose(carried_).position});
    let_go_ = carried_;
    carried_ = nearest_ = no_index;
    prompt_ = Prompt::none;
}

glm::dvec3 Hands::throw_velocity(const Command& command, const CharacterState& player) const {
    const double share = halving_mass / (halving_mass + props_.prop(carried_).mass);
    const glm::dvec3 flight = direction_of(command.yaw, command.pitch) * throw_speed + upward * throw_lift;
    const bool is_aimed = (command.held & button::lock) != 0; // A strafe would carry it wide of its mark.
    return (is_aimed ? glm::dvec3(0) : to_glm(player.velocity)) + to_glm(player.ride_velocity) + flight * share;
}

void Hands::drop(Happenings& happenings) {
    if (carried_ != no_index)
        release(Happening::Kind::dropped, at_most(props_.velocity(carried_), fastest_drop), happenings);
}

void Hands::restore(const HandsState& saved, Happenings& happenings) {
    grip_ = saved.grip;
    seconds_snagged_ = saved.seconds_snagged;
    if (carried_ == saved.carried) return;
    for (const auto& [kind, prop] :
         {std::pair(Happening::Kind::dropped, carried_), std::pair(Happening::Kind::grabbed, saved.carried)})
        if (prop != no_index) happenings.push_back({kind, props_.prop(prop).node, props_.pose(prop).position});
    carried_ = nearest_ = saved.carried;
    prompt_ = carried_ == no_index ? Prompt::none : Prompt::drop_or_throw;
}

void Hands::follow_through(const Passage& passage, const CharacterState& player, const Settings& settings, double yaw) {
    if (carried_ != no_index) props_.teleport(carried_, hold_point(player, settings, yaw, 0), passage.turn);
}

void Hands::tick(const Command& command, const CharacterState& player, const Settings& settings,
                 Happenings& happenings) {
    look_around(player, settings, command.yaw);
    const bool use = (command.pressed & button::use) != 0;
    const glm::dvec3 own_velocity = to_glm(player.velocity) + to_glm(player.ride_velocity);
    if (carried_ == no_index) {
        if (!use || prompt_ != Prompt::pick_up) return;
        carried_ = nearest_;
        seconds_snagged_ = 0;
        grip_ = yaw_rotation(-command.yaw) * props_.pose(carried_).rotation;
        props_.set_held(carried_, true);
        happenings.push_back({Happening::Kind::grabbed, props_.prop(carried_).node, props_.pose(carried_).position});
    } else if ((command.pressed & button::fire) != 0) {
        return release(Happening::Kind::thrown, throw_velocity(command, player), happenings);
    } else if (use || must_let_go(player, settings)) {
        const glm::dvec3 swing = at_most(props_.velocity(carried_) - own_velocity, fastest_drop);
        return release(Happening::Kind::dropped, own_velocity + swing, happenings);
    }
    prompt_ = Prompt::drop_or_throw;
    carry(command, player, settings);
}

} // namespace amble::tool
