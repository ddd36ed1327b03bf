#include "picture.hpp"

#include "../camera/boom.hpp"
#include "../camera/view.hpp"
#include "../player/correction.hpp"

namespace amble::detail {
namespace {

DirectorEasing easing_between(const DirectorEasing& before, DirectorEasing now, float fraction) {
    static constexpr float DirectorEasing::*eased[] = {
        &DirectorEasing::reach, &DirectorEasing::pitch, &DirectorEasing::rise, &DirectorEasing::afloat,
        &DirectorEasing::bob,   &DirectorEasing::kick,  &DirectorEasing::roll, &DirectorEasing::dip};
    for (const auto field : eased) now.*field = fraction < 1 ? lerp(before.*field, now.*field, fraction) : now.*field;
    now.slip = lerp(before.slip, now.slip, fraction);
    return now;
}

} // namespace

Filming::Filming(const Player& filmed, const CameraState& its_camera, const DirectorEasing& its_easing)
    : player(filmed), context(filmed.context(filmed.camera_filter)), camera(its_camera),
      basis(context.world.space(), camera.internal.tilt), easing(its_easing) {}

Filming::Filming(const Player& filmed, const CameraState& its_camera, const Direction& direction, float share)
    : Filming(filmed, interpolate(filmed.previous_.camera, its_camera, share),
              easing_between(direction.before, direction.now, share)) {
    fraction = share;
}

void Filming::show_correction() {
    if (player.smoothing_ != nullptr) player.smoothing_->shift_camera(player, camera);
}

Vec3 Filming::subject() const {
    const CameraState::Internal& now = camera.internal;
    const float whole = body_height(settings()), height = whole - now.crouch_drop;
    return raised(now.lean * (height / 2), sanitize(settings().camera.aim_height, longest_part) * (height / whole));
}

Vec3 Filming::own_velocity() const {
    const CharacterState& character = player.state.character;
    const Vec3 own = character.achieved_velocity - character.ride_velocity - character.carry_velocity;
    return sanitize(basis.from_game(own), longest_part);
}

Picture player_picture(const Filming& filming) {
    const Settings& settings = filming.settings();
    const CameraState::Internal& now = filming.camera.internal;
    const BoomAngles boom = boom_angles(filming.camera, settings, 1);
    Picture picture{wanted_eye(now, boom_direction(filming.camera, settings), settings, filming.basis),
                    boom.yaw,
                    boom.pitch,
                    0,
                    now.rig.field_of_view > 0 ? now.rig.field_of_view : rig_for(settings).field_of_view,
                    boom.to_pivot};

    const DirectorEasing& easing = filming.easing;
    if (easing.pitch != 0 || easing.rise != 0) {
        const Vec3 pivot = raised(picture.pivot(), easing.rise);
        picture.pitch = limited_pitch(picture.pitch + easing.pitch, settings.camera);
        picture.orbit(pivot);
    }
    if (easing.afloat > 0) {
        const float dry = clamp(settings.swim.depth, 0.0f, 1.0f) * body_height(settings) + 2 * eye_radius(settings);
        picture.eye.y += max(dry - picture.eye.y, 0.0f) * easing.afloat;
    }
    return picture;
}

Bearing bearing_of(const Vec3& direction, float yaw) {
    constexpr float upright = 1e-4f; // the share of its length under which rounding would choose the yaw
    const float level = length(horizontal(direction));
    return {level > upright * length(direction) ? yaw_of(direction) : yaw, atan2_degrees(direction.y, level)};
}

Viewpoint viewpoint_of(const Picture& picture, const Filming& filming) {
    const Position eye = filming.to_game(picture.eye);
    const Vec3 ahead = direction_of(picture.yaw, picture.pitch) * max(picture.distance, 1.0f);
    return {eye, eye + filming.basis.to_game(ahead), picture.field_of_view, picture.roll};
}

Picture picture_of(const Viewpoint& viewpoint, float yaw, const Filming& filming) {
    const Position eye = sanitize(viewpoint.eye);
    const Bearing bearing = bearing_of(filming.basis.from_game(sanitize(viewpoint.target) - eye), yaw);
    Picture picture{no_longer_than(filming.from_game(eye), longest_part), bearing.yaw, bearing.pitch,
                    wrap_degrees(viewpoint.roll), clamp(viewpoint.field_of_view, narrowest_view, widest_view)};
    picture.distance = max(dot(filming.subject() - picture.eye, direction_of(bearing.yaw, bearing.pitch)), 0.0f);
    return picture;
}

View view_of(const Picture& picture, const Position& origin, const Quat& tilt, const Space& space, float aspect,
             float room) {
    const Basis basis(space, tilt);
    View view;
    view.eye = origin + basis.to_game(picture.eye);
    const Vec3 forward = set_axes(view, basis, tilt, picture.yaw, picture.pitch);
    set_target(view, basis, forward, picture.distance);
    if (picture.roll != 0) {
        const Quat lean = rotation_about(view.forward, picture.roll * basis.right_sign());
        view.right = rotated(view.right, lean);
        view.up = rotated(view.up, lean);
        view.rotation = lean * view.rotation;
    }
    view.field_of_view = clamp(picture.field_of_view, narrowest_view, widest_view);
    set_matrices(view, aspect, room, basis);
    return view;
}

} // namespace amble::detail
