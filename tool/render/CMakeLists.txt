find_package(SDL2 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
find_path(STB_IMAGE_WRITE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

# Each shader becomes a string constant, so that the tool needs no files beside it. The web page uses most of them
# too, so they must also be valid GLSL ES 3.00.
set(shader_constants "")
foreach(shader color common effect lighting mesh occlusion screen shadow sky sunlight surface water water_box
    water_depth waves)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shaders/${shader}.glsl)
  file(READ shaders/${shader}.glsl text)
  string(APPEND shader_constants "constexpr const char* ${shader}_glsl = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT shader_text.inc CONTENT "@shader_constants@" @ONLY)

amble_tool_library(amble_render
  canvas.cpp depth_copy.cpp effect_quads.cpp effects.cpp gpu_model.cpp noise.cpp occlusion.cpp png.cpp programs.cpp
  renderer.cpp shadows.cpp surfaces.cpp water.cpp window.cpp)
target_include_directories(amble_render SYSTEM PRIVATE ${STB_IMAGE_WRITE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(amble_render PUBLIC glm::glm SDL2::SDL2 PRIVATE fmt::fmt PkgConfig::epoxy)
