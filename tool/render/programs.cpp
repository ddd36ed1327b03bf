#include "render/programs.hpp"

#include "render/shadows.hpp"
#include "render/window.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <string>

namespace amble::tool {
namespace {

#include "shader_text.inc"

std::string shader_body(Shader shader) {
    const std::string common = std::string(common_glsl) + color_glsl;
    const std::string lighting = std::string(sunlight_glsl) + lighting_glsl;
    switch (shader) {
    case Shader::surface: return common + mesh_glsl + lighting + surface_glsl;
    case Shader::water: return common + mesh_glsl + lighting + waves_glsl + water_glsl;
    case Shader::water_ahead: return common + water_box_glsl + lighting + waves_glsl + water_depth_glsl;
    case Shader::water_around: return "#define AROUND\n" + shader_body(Shader::water_ahead);
    case Shader::shadow: return common + mesh_glsl + shadow_glsl;
    case Shader::sky: return common + screen_glsl + sky_glsl;
    case Shader::measure_occlusion: return "#define MEASURE\n" + common + screen_glsl + occlusion_glsl;
    case Shader::apply_occlusion: return common + screen_glsl + occlusion_glsl;
    case Shader::line: return "#define LINE\n" + common + effect_glsl;
    case Shader::halo: return "#define HALO\n" + common + effect_glsl;
    case Shader::puff: return "#define PUFF\n" + common + effect_glsl;
    default: return "#define PORTAL\n" + common + effect_glsl;
    }
}

std::string feature_definitions(unsigned features) {
    const auto define = [&](const char* name, ShaderFeature feature) {
        return fmt::format("#define {} {}\n", name, features & feature);
    };
    return define("SKINNED", skinned_feature) + define("TEXTURED", textured_feature) +
           define("MASKED", masked_feature) + define("UNLIT", unlit_feature) + define("GLOSSY", glossy_feature) +
           define("GRID", grid_feature) + define("GLOWING", glowing_feature) + define("BLENDED", blended_feature);
}

using ShaderLog = std::array<char, 1024>;

void attach_stage(GLuint program, GLenum stage, const std::string& text) {
    const std::array<const char*, 3> pieces{
        "#version 330 core\n", stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n", text.c_str()};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, pieces.size(), pieces.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lasts as long as the program does.
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    ShaderLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw DisplayError(std::string("the OpenGL driver cannot compile a shader: ") + log.data());
}

GLuint link_program(const std::string& text) {
    const GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, text);
    attach_stage(program, GL_FRAGMENT_SHADER, text);
    glBindAttribLocation(program, position_slot, "in_position");
    glBindAttribLocation(program, normal_slot, "in_normal");
    glBindAttribLocation(program, uv_slot, "in_uv");
    glBindAttribLocation(program, color_slot, "in_color");
    glBindAttribLocation(program, joints_slot, "in_joints");
    glBindAttribLocation(program, weights_slot, "in_weights");
    glBindFragDataLocationIndexed(program, 0, 0, "pixel");
    glBindFragDataLocationIndexed(program, 0, 1, "passed");
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    ShaderLog log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw DisplayError(std::string("the OpenGL driver cannot link a shader: ") + log.data());
}

Program connect_program(GLuint program) {
    const auto at = [&](const char* uniform) { return glGetUniformLocation(program, uniform); };
    glUseProgram(program);
    glUniform1i(at("image"), image_unit);
    glUniform1i(at("shadow_maps"), shadow_unit);
    glUniform1i(at("noise_map"), noise_unit);
    glUniform1i(at("joints"), joints_unit);
    if (const GLuint block = glGetUniformBlockIndex(program, "Scene"); block != GL_INVALID_INDEX)
        glUniformBlockBinding(program, block, scene_block);
    return {.name = program,
            .clip_from_world = at("clip_from_world"),
            .world_from_mesh = at("world_from_mesh"),
            .normal_from_mesh = at("normal_from_mesh"),
            .grid_from_mesh = at("grid_from_mesh"),
            .base_color = at("base_color"),
            .emission = at("emission"),
            .roughness = at("roughness"),
            .alpha_cutoff = at("alpha_cutoff"),
            .alpha_floor = at("alpha_floor"),
            .opacity = at("opacity"),
            .water_box = at("water_box")};
}

} // namespace

void Programs::configure(const Detail& detail, const glm::dmat3& light_from_world) {
    forget();
    constants = fmt::format("#define JOINTS_PER_ROW {}\n"
                            "#define SHADOW_SIZE {}\n"
                            "#define SHADOW_TAPS {}\n"
                            "#define BLEND_CASCADES {:d}\n"
                            "const vec3 cascade_reaches = vec3({:f});\n"
                            "const float cascade_width = {:f};\n"
                            "const mat3 light_from_world = mat3({:.9f});\n",
                            joints_per_row, detail.shadow_size, detail.shadow_taps, detail.blend_cascades,
                            fmt::join(cascade_reaches, ", "), cascade_width,
                            fmt::join(std::span(glm::value_ptr(light_from_world), 9), ", "));
}

const Program& Programs::use(Shader shader, unsigned features) {
    auto found = compiled.find({shader, features});
    if (found == compiled.end()) {
        const GLuint program = link_program(constants + feature_definitions(features) + shader_body(shader));
        found = compiled.emplace(std::pair(shader, features), connect_program(program)).first;
    }
    glUseProgram(found->second.name);
    return found->second;
}

void Programs::forget() {
    for (const auto& [key, program] : compiled) glDeleteProgram(program.name);
    compiled.clear();
}

} // namespace amble::tool
