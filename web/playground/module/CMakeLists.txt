# The page's WebAssembly: the tool's own readers, rules and rigs, with no window. ../build.sh builds it.
cmake_minimum_required(VERSION 3.21)
project(amble_playground LANGUAGES CXX)

get_filename_component(root ../../.. ABSOLUTE)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Only headers of these are used. They are linked into a folder of their own, away from the host's C library.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/core.h glm/glm.hpp nlohmann/json.hpp toml++/toml.h meshoptimizer.h)
  string(REGEX REPLACE "/.*" "" top ${header})
  find_path(${top}_folder ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${top}_folder}/${top} ${headers}/${top} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
include_directories(${root} ${root}/include ${root}/tool ${root}/adapters/toml/include)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY FMT_CONSTEVAL= AMBLE_WITH_JOLT=0 AMBLE_WITH_BULLET=0
  EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
add_compile_options(-Oz -fwasm-exceptions -fno-rtti -ffp-contract=off -msimd128 -Wall -Wextra
  -Wno-missing-field-initializers)

# AMBLE_OBJECT is the library as the package has it.
add_executable(playground bindings.cpp decoders.cpp platform.cpp playground.cpp to_js.cpp ${AMBLE_OBJECT})

# One unit of the sources that match, less those that need a library which the page lacks: see platform.cpp
# and decoders.cpp.
function(add_part name)
  list(TRANSFORM ARGN PREPEND ${root}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(csv_record|encoding|image|gltf_draco|navigation|navigation_tiles|[a-z]+_physics)\\.cpp$")
  add_library(${name} OBJECT ${sources})
  target_link_libraries(playground PRIVATE ${name})
endfunction()

add_part(toml adapters/toml/read.cpp adapters/toml/write.cpp)
add_part(assets tool/assets/*.cpp)
add_part(game tool/game/*.cpp)
add_part(rig tool/rig/*.cpp)
set(play file_watch flourishes frame_builder particles profiles puppet session)
list(TRANSFORM play REPLACE ".+" "tool/play/\\0.cpp")
add_part(play ${play} tool/render/effect_quads.cpp tool/render/noise.cpp)

# conda-forge's Emscripten links only at -O1 or less.
target_link_options(playground PRIVATE -O1 -fwasm-exceptions -fno-rtti -lembind --no-entry -sEXPORT_ES6 -sENVIRONMENT=web
  -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_RUNTIME_METHODS=FS)
