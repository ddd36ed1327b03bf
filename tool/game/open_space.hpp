#pragma once

#include "game/level.hpp"

#include <amble/settings.hpp>

namespace amble::tool {

/// The yaw along which there is most room to walk from `feet`. It is 0 unless another is clearly better.
double yaw_toward_open_space(const glm::dvec3& feet, const Level& level, const World& solids, const Settings& settings);

/// Whether whoever falls from `feet` lands on something that stands still, or in water.
bool is_over_still_floor(const glm::dvec3& feet, const Level& level, const World& solids, const Settings& settings);

} // namespace amble::tool
