// What a character's pose needs besides its gait: crouching and carrying.
#pragma once

#include <amble/character.hpp>

namespace amble::tool {

struct Posture {
    double crouch = 0, carry = 0; ///< 0 to 1: how far each has faded in.
    double sneak_phase = 0;       ///< 0 to 1, through the crouched walk, whose steps are shorter than the gait's.
};

/// The ground that one cycle of a crouched walk covers, as a share of `gait.walk_stride`.
constexpr double sneak_stride_share = 0.75;

/// Call once a frame, of any length.
void advance_posture(Posture& posture, const CharacterState& character, bool carrying, const GaitSettings& settings,
                     double seconds);

} // namespace amble::tool
