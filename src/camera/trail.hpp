// How a follow camera lags behind its subject, leads it, and stays level through its jumps.
#pragma once

#include "rig.hpp"

namespace amble::detail {

/// One step of a first-order lag. It is exact for a target at a steady speed, so no step length changes it.
struct Lag {
    Lag(float rate, float seconds)
        : share(damping_factor(rate, seconds)), unmatched(rate > FLT_MAX ? 0
                                                          : share > 0    ? share / (rate * seconds)
                                                                         : 1) {}

    /// The offset from a target that has just moved by `moved`.
    float after(float offset, float moved) const { return zero_if_tiny(offset * (1 - share) - moved * unmatched); }

    float share, unmatched; // of the offset that is closed, and of the move that is not
};

/// `travel` is the subject's in this tick, in the game's space, and `step_rise` is in metres. `is_held` is false
/// through a jump or a fall.
AMBLE_LOCAL void trail_behind(CameraState::Internal& now, SinCos pitch, const Vec3& travel, float step_rise,
                              bool is_held, const TickContext& context);

} // namespace amble::detail
