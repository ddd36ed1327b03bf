// A camera in the forms that renderers want.
#pragma once

#include "../math/rotation.hpp"
#include "rig.hpp"

namespace amble::detail {

/// 0 with the eye at the character's skin, and 1 once it is an arm's length away. `eye` is in metres from the feet.
AMBLE_ONCE float model_opacity(const Vec3& eye, const CameraState::Internal& now, const Settings& settings) {
    constexpr float gone = 0.1f, whole = 0.75f; // metres from the capsule
    const Vec3 upright = eye - now.lean * (body_height(settings) / 2);
    const float radius = settings.body.radius, crown = settings.body.height - now.crouch_drop - radius;
    const float apart = length(raised(upright, -clamp(upright.y, radius, crown))) - radius;
    const float share = clamp(ramp(apart, gone, whole), 0.0f, 1.0f);
    return share * share * (3 - 2 * share);
}

/// Sets the axes and rotation of a view, and returns its forward in the library's space.
AMBLE_ONCE Vec3 set_axes(View& view, const Basis& basis, const Quat& tilt, float yaw, float pitch) {
    const SinCos turn = sin_cos(yaw);
    const Vec3 forward = direction_of(turn, sin_cos(pitch)), across{turn.cos, 0, -turn.sin};
    view.forward = basis.direction_to_game(forward);
    view.right = basis.direction_to_game(across * basis.right_sign());
    view.up = basis.direction_to_game(cross(across, forward));
    // The pitch about +X, and then the yaw about +Y.
    const SinCos y = sin_cos(yaw / 2), p = sin_cos(pitch / 2);
    const Vec3 axis = basis.direction_to_game({y.cos * p.sin, y.sin * p.cos, -y.sin * p.sin});
    view.rotation = {axis.x, axis.y, axis.z, y.cos * p.cos};
    if (is_tilted(tilt)) view.rotation = view.rotation * tilt;
    return forward;
}

/// For a view that has its eye.
AMBLE_ONCE void set_target(View& view, const Basis& basis, const Vec3& forward, float metres) {
    view.target = view.eye + basis.to_game(forward * max(metres, 1.0f));
}

/// Sets the planes and matrices of a view that has all else. `room` is the metres that are clear around its eye.
AMBLE_ONCE void set_matrices(View& view, float aspect, float room, const Basis& basis) {
    constexpr float far_metres = 5000, most_aspect = 100;
    constexpr float near_margin = 0.95f; // of the eye's room, since a sweep may graze

    // The near plane's corners are the furthest that it reaches, and they must stay in the ball that was swept.
    aspect = aspect > 0 ? clamp(aspect, 1 / most_aspect, most_aspect) : 1;
    const SinCos half_view = sin_cos(view.field_of_view / 2);
    const float tan_half_view = half_view.sin / half_view.cos;
    const float corner_per_metre = std::sqrt(1 + square(tan_half_view) * (1 + square(aspect)));
    view.near_plane = near_margin * room / corner_per_metre * basis.units_per_metre();
    view.far_plane = far_metres * basis.units_per_metre();

    const Vec3 rows[] = {view.right, view.up, -view.forward};
    AMBLE_UNROLL
    for (int i = 0; i < 3; ++i) {
        view.view_matrix[i] = rows[i].x;
        view.view_matrix[4 + i] = rows[i].y;
        view.view_matrix[8 + i] = rows[i].z;
        view.view_matrix[12 + i] =
            static_cast<float>(-(rows[i].x * view.eye.x + rows[i].y * view.eye.y + rows[i].z * view.eye.z));
    }
    view.view_matrix[15] = 1;

    const float depth = view.near_plane - view.far_plane;
    view.projection_matrix[0] = 1 / (tan_half_view * aspect);
    view.projection_matrix[5] = 1 / tan_half_view;
    view.projection_matrix[10] = (view.far_plane + view.near_plane) / depth;
    view.projection_matrix[11] = -1;
    view.projection_matrix[14] = 2 * view.far_plane * view.near_plane / depth;
}

} // namespace amble::detail
