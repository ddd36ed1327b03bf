#include "trail.hpp"

namespace amble::detail {
namespace {

/// The share of `rise`, from where the eye is now, that keeps both ends of the capsule between the top and the bottom
/// of the picture.
float share_in_picture(const CameraState::Internal& now, SinCos pitch, float rise, const Settings& settings) {
    constexpr float usable = 0.85f; // of the room that there is at rest
    if (rise == 0) return 1;
    const float radius = settings.body.radius, head = settings.body.height - radius;
    const SinCos half_view = sin_cos(now.rig.field_of_view / 2);
    const float to_edge = boom_length(now) * half_view.sin;
    const float ahead = dot(now.trail + now.lead, unit(horizontal(now.direction)));
    float share = 1;
    AMBLE_UNROLL
    for (const float side : {half_view.cos, -half_view.cos}) {
        // The normal of the top's plane, or the bottom's: up, and ahead.
        const SinCos outward{pitch.cos * side - pitch.sin * half_view.sin,
                             -pitch.sin * side - pitch.cos * half_view.sin};
        // A wall draws the eye in toward the head, and the rest of the capsule grows around that.
        const float beyond_head = (max(outward.sin * (radius - head), 0.0f) + radius) / now.reach;
        const float at_rest = to_edge - outward.sin * (head - now.rig.pivot_height) - beyond_head;
        const float room = usable * at_rest + outward.cos * ahead + outward.sin * (now.trail.y - now.jump_height);
        const float used = -outward.sin * rise;
        if (used > 0) share = clamp(room / used, 0.0f, share);
    }
    return share;
}

} // namespace

void trail_behind(CameraState::Internal& now, SinCos pitch, const Vec3& travel, float step_rise, bool is_held,
                  const TickContext& context) {
    constexpr float lead_rate = 3, regrounding_rate = 8; // 1/s
    constexpr float longest_trail = 0.5f;                // of the boom: the character must never pass under the eye
    constexpr float longest_lead = 10;                   // metres
    const CameraSettings& settings = context.settings.camera;
    const float seconds = tick_seconds(context), longest = longest_trail * boom_length(now);
    const Vec3 moved = Basis(context.world.space(), now.tilt).from_game(travel - now.ride.velocity * seconds);
    if (!are_zero(settings.look_ahead, now.lead)) {
        const Vec3 lead = sanitize(horizontal(moved) * (settings.look_ahead / seconds), longest_lead);
        now.lead = damp(now.lead, no_longer_than(lead, longest_lead), lead_rate, seconds);
    }

    const float jump_height = is_held
                                  ? damp(max(now.jump_height + min(moved.y, 0.0f), 0.0f), 0, regrounding_rate, seconds)
                                  : clamp(now.jump_height + moved.y, 0.0f, max(settings.dead_zone, 0.0f));
    const Lag lag(settings.follow_rate, seconds);
    const Vec3 level{lag.after(now.trail.x, moved.x), 0, lag.after(now.trail.z, moved.z)};
    const float height = sanitize(lag.after(now.trail.y, moved.y + (now.jump_height - jump_height)), longest);

    // A stair is always smoothed. Of any other rise or fall, the camera lags behind only what the picture has room for.
    now.trail = raised(no_longer_than(level, longest * pitch.cos), lag.after(now.trail.y, step_rise));
    const float share =
        share_in_picture(now, pitch, (height - now.trail.y) - (jump_height - now.jump_height), context.settings);
    now.trail.y = lerp(now.trail.y, height, share);
    now.jump_height = lerp(now.jump_height, jump_height, share);
}

} // namespace amble::detail
