// Which of the solids that are not drawn should stop a camera.
#pragma once

#include "game/level_nodes.hpp"

#include <amble/mesh_world.hpp>

namespace amble::tool {

/// What is drawn and not solid, and so cannot stop a camera by itself.
class SoftScenery {
public:
    explicit SoftScenery(const LevelNodes& nodes);

    /// Whether a solid lies along some of it, and so is its collision. Any other is an invisible wall.
    bool is_backed_by(const WorldTriangles& solid) const;

private:
    MeshWorld world_;
};

} // namespace amble::tool
