#include "rig.hpp"

#include "boom.hpp"
#include "ride.hpp"
#include "sight.hpp"

namespace amble::detail {

float body_height(const Settings& settings) { return clamp(settings.body.height, FLT_EPSILON, longest_part); }

float blend_rate(const CameraSettings& settings) {
    constexpr float time_constants = 8;
    return settings.blend_time > 0 ? time_constants / settings.blend_time : unlimited;
}

Rig rig_for(const Settings& settings) {
    constexpr float under_the_crown = 0.05f, narrowest = 1, widest = 170;
    const CameraSettings& camera = settings.camera;
    const float field_of_view = clamp(camera.field_of_view, narrowest, widest);
    if (camera.mode == CameraMode::first_person) {
        return {0, clamp(camera.eye_height, 0.0f, body_height(settings) - under_the_crown), 0, 0, field_of_view};
    }
    const float aim = sanitize(camera.aim_height, longest_part), above = sanitize(camera.height, longest_part) - aim;
    const float back = clamp(camera.distance, 0.0f, longest_part);
    return {std::sqrt(square(back) + square(above)), aim, -atan2_degrees(above, back),
            sanitize(camera.shoulder, longest_part), field_of_view};
}

float limited_pitch(float pitch, const CameraSettings& settings) {
    constexpr float steepest = 89.9f; // straight up or down has no yaw
    return clamp(clamp(sanitize(pitch, steepest), settings.min_pitch, max(settings.max_pitch, settings.min_pitch)),
                 -steepest, steepest);
}

Vec3 boom_direction(const CameraState& camera, const Settings& settings) {
    return boom_lags(settings) ? camera.internal.direction
                               : direction_of(camera.yaw, limited_pitch(camera.pitch, settings.camera));
}

float eye_radius(const Settings& settings) {
    constexpr float least = 0.01f;
    return clamp(min(settings.camera.radius, settings.body.radius), least, longest_part);
}

Eye place_eye(Nearby& nearby, const CameraState::Internal& now, const Vec3& direction, const Settings& settings,
              float reach) {
    const Vec3 feet = nearby.from_game(now.feet), wanted = wanted_eye(now, direction, settings, nearby.basis());
    if (now.flying) return {wanted, 1};

    const DrawnRide ride(nearby, now.ride, feet, length(wanted));
    const float radius = eye_radius(settings) + overlap_depth;
    const Vec3 head = clear_head(nearby, now, settings, feet, radius);
    const float post_width = clamp(settings.camera.post_width, 0.0f, longest_part);
    Eye eye = clear_line_of_sight(nearby, feet + head, feet + lerp(head, wanted, reach), radius, post_width);
    eye.place -= feet;
    return eye;
}

} // namespace amble::detail
