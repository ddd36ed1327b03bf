// The shape of a camera, shared by the tick that moves it and the frame that looks through it.
#pragma once

#include "../collision/nearby.hpp"

#include <amble/camera.hpp>

namespace amble::detail {

using Rig = CameraState::Internal::Rig;

constexpr float least_zoom = 0.01f, most_zoom = 100;
constexpr float longest_part = 1000; // metres: no part of a rig is longer

/// The rig that the settings ask for.
Rig rig_for(const Settings& settings);

/// In metres, whatever the settings hold.
float body_height(const Settings& settings);

/// The rate of each of two lags in a row that together are all but done in `camera.blend_time`.
float blend_rate(const CameraSettings& settings);

/// Whether the boom trails a turn of the view.
inline bool boom_lags(const Settings& settings) {
    return settings.camera.mode == CameraMode::follow && settings.camera.orbit_rate <= FLT_MAX;
}

/// The pitch, within the settings' limits.
float limited_pitch(float pitch, const CameraSettings& settings);

/// The way that the boom points, from the eye. It is short of length 1 while it trails a turn.
Vec3 boom_direction(const CameraState& camera, const Settings& settings);

/// In metres, before any wall shortens it.
inline float boom_length(const CameraState::Internal& now) { return now.rig.boom * now.eased_zoom; }

/// Metres kept clear around the eye.
float eye_radius(const Settings& settings);

/// Where an eye went, and how much of its way from the head was free.
struct Eye {
    Vec3 place;
    float reach;
};

/// Takes the eye from the head toward where the rig wants it, going at most `reach` of the way.
/// Its place is in metres from the feet, about the camera's own up. `nearby` is around those, and is used up.
Eye place_eye(Nearby& nearby, const CameraState::Internal& now, const Vec3& direction, const Settings& settings,
              float reach);

} // namespace amble::detail
