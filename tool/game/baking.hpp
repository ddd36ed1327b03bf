// A level's solids and volumes as one baked world, for a game of someone else's.
#pragma once

#include "game/level.hpp"

#include <amble/mesh_world.hpp>

namespace amble::tool {

/// What a game needs in order to tell a body from the others.
struct BakedPart {
    std::string label; ///< Fit to print.
    BodyId body = no_body;
    std::uint32_t material = 0, layers = 0;
};

struct BakedLevel {
    std::string bytes;
    std::vector<BakedPart> parts;
};

/// In glTF's axes, with all that moves where it starts. Throws InputError.
BakedLevel bake_level(const Level& level, float units_per_metre, ByteOrder order);

} // namespace amble::tool
