#include "play/posture.hpp"

#include "game/geometry.hpp"

#include <cmath>

namespace amble::tool {

void advance_posture(Posture& posture, const CharacterState& character, bool carrying, const GaitSettings& settings,
                     double seconds) {
    if (seconds <= 0) return; // The blend's rate may be infinite.
    const double left = std::exp(-settings.blend_rate * seconds);
    posture.crouch = std::lerp(character.crouching ? 1.0 : 0.0, posture.crouch, left);
    posture.carry = std::lerp(carrying ? 1.0 : 0.0, posture.carry, left);

    const double speed = glm::length(level_part(to_glm(character.achieved_velocity) - to_glm(character.ride_velocity)));
    const double cadence = settings.base_cadence + speed / (sneak_stride_share * settings.walk_stride);
    posture.sneak_phase = std::fmod(posture.sneak_phase + cadence * seconds, 1);
}

} // namespace amble::tool
