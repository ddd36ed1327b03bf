#include "render/effects.hpp"

#include "render/effect_quads.hpp"

namespace amble::tool {

Effects::Effects() {
    const auto attribute = [](VertexSlot slot, GLint floats, std::size_t offset) {
        glEnableVertexAttribArray(slot);
        glVertexAttribPointer(slot, floats, GL_FLOAT, GL_FALSE, sizeof(EffectCorner), buffer_offset(offset));
    };
    glBindVertexArray(vertices);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    attribute(position_slot, 3, offsetof(EffectCorner, position));
    attribute(uv_slot, 2, offsetof(EffectCorner, uv));
    attribute(color_slot, 4, offsetof(EffectCorner, color));
    glBindVertexArray(0);
}

void Effects::draw(const Frame& frame, int pixel_height, const glm::mat4& clip_from_world, Programs& programs) {
    const auto draw_as = [&](Shader shader, const std::vector<EffectCorner>& corners) {
        if (corners.empty()) return;
        glUniformMatrix4fv(programs.use(shader).clip_from_world, 1, GL_FALSE, &clip_from_world[0].x);
        glBindVertexArray(vertices);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, corners.size() * sizeof(EffectCorner), corners.data(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, corners.size());
    };
    const EffectQuads quads = effect_quads(frame, pixel_height);
    draw_as(Shader::portal, quads.portals);
    draw_as(Shader::puff, quads.puffs);
    draw_as(Shader::halo, quads.halos);
    draw_as(Shader::line, quads.lines);
    glDepthFunc(GL_ALWAYS);
    draw_as(Shader::line, quads.lines_on_top);
}

} // namespace amble::tool
