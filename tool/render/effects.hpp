// Portal discs, halos, puffs and lines: all quads, made anew each frame.
#pragma once

#include "render/programs.hpp"

namespace amble::tool {

class Effects {
public:
    Effects();

    /// Draws over the finished scene, with blending on and depth writes off.
    void draw(const Frame& frame, int pixel_height, const glm::mat4& clip_from_world, Programs& programs);

private:
    GlVertexArray vertices;
    GlBuffer buffer;
};

} // namespace amble::tool
