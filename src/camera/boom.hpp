// The two ends of the boom, for the player's own camera and for a director.
#pragma once

#include "rig.hpp"

namespace amble::detail {

/// Where the rig wants the eye, in metres from the feet. `direction` is that of `boom_direction`.
AMBLE_ONCE Vec3 wanted_eye(const CameraState::Internal& now, const Vec3& direction, const Settings& settings,
                           const Basis& basis) {
    const float whole_height = body_height(settings), height = whole_height - now.crouch_drop;
    // While the camera's up is not yet the subject's, it watches one who is upright about the same middle.
    Vec3 wanted = now.lean * (height / 2) + now.trail + now.lead - direction * boom_length(now);
    if (now.rig.shoulder != 0) wanted += unit(cross(direction, upward)) * (now.rig.shoulder * basis.right_sign());
    wanted.y += now.rig.pivot_height * (height / whole_height) + now.step_lag - now.jump_height;
    return wanted;
}

/// Where the eye sets out, in metres from `feet`. It is reached from inside the capsule, which is known to be clear, so
/// that it is never beyond a wall.
AMBLE_ONCE Vec3 clear_head(Nearby& nearby, const CameraState::Internal& now, const Settings& settings, const Vec3& feet,
                           float radius) {
    const float whole_height = body_height(settings), height = whole_height - now.crouch_drop;
    const float crown = clamp(settings.body.radius, 0.0f, whole_height / 2), eased_head = max(height - crown, crown);
    float clear = is_zero(now.lean) ? eased_head : height / 2;
    if (now.crouching) clear = max(min(clear, settings.body.crouch_height - crown), crown);
    Vec3 head = raised(now.lean * clear, clear);
    if (clear != eased_head) {
        const Vec3 rise = raised(now.lean * (height / 2), eased_head) - head;
        head += rise * nearby.sweep({feet + head, 0, radius}, rise).time;
    }
    return head;
}

/// Where the view looks, in degrees, and the metres from the eye to what it orbits.
struct BoomAngles {
    float yaw, pitch, to_pivot;
};

AMBLE_ONCE BoomAngles boom_angles(const CameraState& camera, const Settings& settings, float reach) {
    const Vec3& direction = camera.internal.direction;
    const float to_pivot = boom_length(camera.internal) * reach;
    if (!boom_lags(settings)) return {wrap_degrees(camera.yaw), limited_pitch(camera.pitch, settings.camera), to_pivot};
    return {yaw_of(direction), atan2_degrees(direction.y, length(horizontal(direction))), to_pivot * length(direction)};
}

} // namespace amble::detail
