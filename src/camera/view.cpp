#include "view.hpp"

#include "boom.hpp"
#include "camera.hpp"

namespace amble {

using namespace detail;

View camera_view(const CameraState& camera, float aspect, const TickContext& context) {
    return view_among(nullptr, camera, aspect, context);
}

View detail::view_among(const CachedShapes* shapes, const CameraState& camera, float aspect,
                        const TickContext& context) {
    const CameraState::Internal& now = camera.internal;
    const Settings& settings = context.settings;
    Nearby nearby(context.world, now.feet, now.tilt, nullptr, context.filter);
    if (takes_shortcuts && shapes != nullptr) nearby.borrow(*shapes);
    const Basis& basis = nearby.basis();

    // The view keeps its direction when a wall pulls the eye in toward the head, so the head keeps its place on screen.
    View view;
    const BoomAngles boom = boom_angles(camera, settings, now.reach);
    const Vec3 forward = set_axes(view, basis, now.tilt, boom.yaw, boom.pitch);
    const Vec3 eye = place_eye(nearby, now, boom_lags(settings) ? now.direction : forward, settings, now.reach).place;
    view.eye = now.feet + basis.to_game(eye);
    set_target(view, basis, forward, boom.to_pivot);
    view.model_opacity = now.rig.boom > 0 ? model_opacity(eye, now, settings) : 0;
    view.field_of_view = now.rig.field_of_view > 0 ? now.rig.field_of_view : rig_for(settings).field_of_view;
    set_matrices(view, aspect, eye_radius(settings), basis);
    return view;
}

} // namespace amble
