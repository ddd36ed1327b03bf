// A level that was modelled in centimetres, or shrunk to a unit cube, is the usual reason that nothing works.
#pragma once

#include "game/level.hpp"

namespace amble::tool {

/// The scale at which a level of implausible size would suit a person, in place of the one that it has.
std::optional<double> likely_scale(const Level& level);

} // namespace amble::tool
