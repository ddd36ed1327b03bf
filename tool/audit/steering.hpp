// Working the stick so as to get somewhere, or to stop, on any ground and in water.
#pragma once

#include "audit/runner.hpp"

namespace amble::tool::auditor {

constexpr double steering_interval = 0.05; ///< Seconds between corrections, which keeps scripts short.

/// Rounds to what reads well in a script.
void set_stick(ScriptRow& row, double heading, double throttle);

/// Steers the point where the character would coast to a stop onto the destination.
void home_in(ScriptRow& row, const Driver& driver, const Destination& destination, double most_throttle);

/// Whether the stick is pushed and the character is getting nowhere.
bool is_blocked(const Driver& driver, const ScriptRow& row);

/// Stops as fast as the stick can. False if the character loses its stance.
bool come_to_rest(Driver& driver);

enum class Pace : std::uint8_t { sprint, careful, crouch };

/// Runs or swims straight there, and stops. False if something is in the way.
bool travel_to(Driver& driver, const Destination& destination, Pace pace);

} // namespace amble::tool::auditor
