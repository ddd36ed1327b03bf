#pragma once

#include "game/level.hpp"

#include <amble/settings.hpp>

class dtNavMesh;

namespace amble::tool {

/// Sets up `mesh`, around the level's origin, with every tile that touches one of `areas`. Returns false if
/// those reach the limit on tiles.
bool build_navigation_tiles(dtNavMesh& mesh, const Level& level, const BodySettings& body,
                            const std::vector<Extent>& areas);

} // namespace amble::tool
