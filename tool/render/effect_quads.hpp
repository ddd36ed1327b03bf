// A frame's portal discs, puffs, halos and lines as triangles around the eye, with no OpenGL involved.
#pragma once

#include "render/frame.hpp"

namespace amble::tool {

struct EffectCorner {
    glm::vec3 position;
    glm::vec2 uv; ///< From -1 to 1.
    glm::vec4 color;
};

/// Six corners for each, in the order in which they are drawn.
struct EffectQuads {
    std::vector<EffectCorner> portals, puffs, halos, lines, lines_on_top;
};

EffectQuads effect_quads(const Frame& frame, int pixel_height);

} // namespace amble::tool
