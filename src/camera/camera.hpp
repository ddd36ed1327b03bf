#pragma once

#include "../math/hints.hpp"

#include <amble/camera.hpp>

namespace amble::detail {

struct CachedShapes;

/// `tick_camera` for one of our own characters, which links `tilt_easing` only once its up can change. `cache` is for
/// the boom alone, or null.
void advance_camera(CameraState& camera, const CameraSubject& subject, const TickContext& context, ShapeCache* cache);

/// `camera_view`, which reads what is in that cache, if it is given any.
AMBLE_LOCAL View view_among(const CachedShapes* shapes, const CameraState& camera, float aspect,
                            const TickContext& context);

/// In a jump or a jolt, on a belt or on a head, a ride does not move as the character's `ride_velocity` says. After a
/// tick this corrects the move that is drawn. `carrier` was the character's frame as the tick began.
AMBLE_LOCAL void note_ride_move(CameraState& camera, const CharacterState& character, BodyId carrier,
                                const TickContext& context);

} // namespace amble::detail
