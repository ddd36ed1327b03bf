// What a profile can do, found by playing it on a test floor.
#pragma once

#include "audit/report.hpp"

#include <amble/settings.hpp>

namespace amble::tool::auditor {

Abilities measure_abilities(const Settings& settings);

} // namespace amble::tool::auditor
