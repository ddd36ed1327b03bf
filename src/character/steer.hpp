#pragma once

#include <amble/character.hpp>

namespace amble::detail {

/// Degrees by which tank steering turns the heading and the view in this tick. With direct steering it is 0.
float tank_turn(const Command& command, const TickContext& context);

} // namespace amble::detail
