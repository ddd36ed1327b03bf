// A camera's tick, which runs each of its parts in turn.
#include "camera.hpp"

#include "../math/rotation.hpp"
#include "boom_cache.hpp"
#include "rig.hpp"
#include "tilt.hpp"
#include "trail.hpp"

namespace amble {

using namespace detail;

namespace {

/// Ticks on the ground until a subject that has just been placed knows its ride: one to land, and one to be carried.
constexpr std::uint8_t ticks_to_find_ride = 2;

/// The camera takes on a ride's velocity by degrees, so that the eye's own never jumps.
void follow_ride(CameraState::Internal::Ride& ride, const CameraSubject& subject, const Settings& settings,
                 float seconds) {
    const Vec3 velocity = sanitize(subject.ride_velocity, subject.flying ? 0 : static_cast<float>(world_edge));
    ride.velocity = ride.arriving > 0 ? velocity : damp(ride.velocity, velocity, settings.camera.follow_rate, seconds);
    if (ride.arriving > 0 && subject.grounded) --ride.arriving;
    ride.body = subject.ride;
    ride.move = velocity * seconds;
    ride.turn = settings.move.steering == Steering::tank ? 0 : subject.turn; // which is then the steering's too
    ride.seconds = seconds;
    ride.undrawn = 0;
}

/// Two lags in a row start and end gently, and take a change of mind at any moment.
void blend_rig(CameraState::Internal& now, const Settings& settings, float share) {
    static constexpr float Rig::*rig_fields[] = {&Rig::boom, &Rig::pivot_height, &Rig::rest_pitch, &Rig::shoulder,
                                                 &Rig::field_of_view};
    const Rig target = rig_for(settings);
    if (takes_shortcuts && has_same_bits(now.rig, target) && has_same_bits(now.rig_ahead, target)) return;
    for (const auto field : rig_fields) {
        now.rig.*field = approach(now.rig.*field, share < 1 ? now.rig_ahead.*field : target.*field, share);
        now.rig_ahead.*field = approach(now.rig_ahead.*field, target.*field, share);
    }
}

float crouch_drop_of(const CameraSubject& subject, const BodySettings& body) {
    const float drop = body.height - max(body.crouch_height, 2 * body.radius);
    return subject.crouching ? clamp(drop, 0.0f, static_cast<float>(world_edge)) : 0;
}

void smooth_height(CameraState::Internal& now, const CameraSubject& subject, float step_rise, const Settings& settings,
                   float seconds) {
    const float rate = settings.camera.step_rate;
    now.crouch_drop = damp(now.crouch_drop, crouch_drop_of(subject, settings.body), rate, seconds);
    // The other cameras are either rigid, or trail anyway.
    const float jolt = settings.camera.mode == CameraMode::first_person ? step_rise : 0;
    if (are_zero(now.step_lag, jolt)) return;
    now.step_lag = sanitize(Lag(rate, seconds).after(now.step_lag, jolt), std::fabs(now.rig.pivot_height) / 2);
}

/// The share of the whole boom that is free.
float free_reach(const CameraState::Internal& now, const TickContext& context, ShapeCache* cache) {
    Nearby nearby(context.world, now.feet, now.tilt, cache, context.filter);
    if (takes_shortcuts && cache != nullptr) nearby.margin = &boom_margin;
    return place_eye(nearby, now, now.direction, context.settings, 1).reach;
}

} // namespace

CameraSubject subject_of(const CharacterState& character, const Events& events) {
    return {character.position,
            character.grounded || character.drive.supported,
            character.crouching,
            character.flying,
            events.step_rise,
            events.view_turn,
            character.tilt,
            events.tilt_shift,
            character.internal.frame.body,
            character.ride_velocity};
}

CameraState start_camera(const CameraSubject& subject, float yaw, const TickContext& context) {
    CameraState camera;
    CameraState::Internal& now = camera.internal;
    now.feet = sanitize(subject.position);
    now.tilt = now.last_tilt = normalized(subject.tilt);
    now.rig = now.rig_ahead = rig_for(context.settings);
    now.crouch_drop = crouch_drop_of(subject, context.settings.body);
    now.crouching = subject.crouching;
    now.flying = subject.flying;
    now.ride.arriving = ticks_to_find_ride;
    camera.yaw = wrap_degrees(yaw);
    camera.pitch = limited_pitch(now.rig.rest_pitch, context.settings.camera);
    now.direction = direction_of(camera.yaw, camera.pitch);
    now.reach = free_reach(now, context, nullptr);
    return camera;
}

void tick_camera(CameraState& camera, const CameraSubject& subject, const TickContext& context) {
    link_tilt_easing();
    advance_camera(camera, subject, context, nullptr);
}

void detail::advance_camera(CameraState& camera, const CameraSubject& subject, const TickContext& context,
                            ShapeCache* cache) {
    constexpr float zoom_rate = 12; // 1/s
    const Settings& settings = context.settings;
    const float seconds = tick_seconds(context), blend = damping_factor(blend_rate(settings.camera), seconds);
    CameraState::Internal& now = camera.internal;
    if (const TiltEasing* easing = tilt_easing.load(std::memory_order_relaxed))
        easing->follow(camera, subject, blend, context);
    else
        now.tilt = subject.tilt;
    const Position feet = sanitize(subject.position);
    const Vec3 travel = feet - now.feet;
    now.feet = feet;
    now.crouching = subject.crouching;
    now.flying = subject.flying;
    follow_ride(now.ride, subject, settings, seconds);

    const float pitch = limited_pitch(camera.pitch, settings.camera), rest_pitch = now.rig.rest_pitch;
    blend_rig(now, settings, blend);
    camera.pitch = limited_pitch(pitch + (now.rig.rest_pitch - rest_pitch), settings.camera);
    now.pitch_drift = camera.pitch - pitch;
    now.yaw_drift = wrap_degrees(subject.turn);
    camera.yaw = wrap_degrees(wrap_degrees(camera.yaw) + now.yaw_drift);
    const SinCos pitched = sin_cos(camera.pitch);
    const Vec3 direction = direction_of(sin_cos(camera.yaw), pitched);
    now.direction =
        boom_lags(settings) ? damp(now.direction, direction, settings.camera.orbit_rate, seconds) : direction;
    now.eased_zoom = damp(now.eased_zoom, clamp(camera.zoom, least_zoom, most_zoom), zoom_rate, seconds);

    const float step_rise =
        sanitize(subject.step_rise / context.world.space().units_per_metre, static_cast<float>(world_edge));
    smooth_height(now, subject, step_rise, settings, seconds);
    if (settings.camera.mode == CameraMode::follow) {
        trail_behind(now, pitched, travel, step_rise, subject.grounded || subject.flying, context);
    } else {
        now.trail = approach(now.trail, {}, blend);
        now.lead = approach(now.lead, {}, blend);
        now.jump_height = approach(now.jump_height, 0, blend);
    }

    // In at once and out gently. An eye that is in the head has nothing to ease.
    const float reach = now.rig.boom > 0 ? free_reach(now, context, cache) : 1;
    const bool at_once = reach < now.reach || now.rig.boom == 0;
    now.reach = at_once ? reach : damp(now.reach, reach, settings.camera.recover_rate, seconds);
}

void detail::note_ride_move(CameraState& camera, const CharacterState& character, BodyId carrier,
                            const TickContext& context) {
    const CharacterState::Internal::Frame& frame = character.internal.frame;
    if (!frame.is_set) return;
    BodyState body;
    const bool is_on_a_head = context.world.find_body(carrier, body) && body.is_character;
    camera.internal.ride.move = is_on_a_head ? body.last_move : frame.velocity * tick_seconds(context);
}

void teleport_camera(CameraState& camera, const Position& feet, float turn) {
    camera.internal.feet = sanitize(feet);
    shift_yaw(camera, wrap_degrees(turn));
}

} // namespace amble
