# Each example is a test too: it must print what `expected` matches.
function(amble_example source expected)
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  set_target_properties(example_${name} PROPERTIES
    C_STANDARD 99
    C_EXTENSIONS OFF
    CXX_STANDARD 17
    CXX_EXTENSIONS OFF
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(example_${name} PRIVATE amble::amble ${ARGN})
  amble_compile_options(example_${name})
  target_compile_options(example_${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  if(expected)
    add_test(NAME Example.${name} COMMAND example_${name})
    set_tests_properties(Example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
  endif()
endfunction()

amble_example(ten_lines.cpp "^walked 4\\.[5-9] m, seen from [1-3]\\.")
amble_example(plain.c "^jumped\nlanded at [78] m/s\nAmble ${PROJECT_VERSION} ran 13\\.")
amble_example(own_world.cpp "^walked (49|50) m, and stands 0\\.0 m")
amble_example(dash.cpp "^dashed 8\\.00 m")
amble_example(hook.cpp "^hook\nlet go 20 m along and [89] m up\nlanded 24 m along")
amble_example(hook_in_c.c "^hangs by the hook, [89] m up" $<$<BOOL:${UNIX}>:m>)
amble_example(adventure.c "^slide\ndash\nswim\nmantle\nladder\nmantle\nhang\nmantle\nstands 9 m up")
amble_example(conveyor.cpp "^fell, and starts again 5\\.6 m along\nthe legs are 100% idle")
amble_example(planet.cpp "of -10 m, [^\n]* of -1\n[^\n]* of 10 m, [^\n]* of 1\nframes in the air: 0")
amble_example(rollback.cpp "^hooked for 300 ticks of 600, with 0 corrections")
amble_example(side_scroller.cpp "^the jump will land in 0\\.7[0-9] s\nit landed just there\n1\\.[0-9] laps, 7\\.9[0-9] m from the middle")
amble_example(root_motion.cpp "^rolled 3\\.00 m")
amble_example(cameras.cpp "^room: the eye is 3\\.5 m up[^\n]*\nplayer: [^\n]* 0\\.0 m off course\nlock_on: [^\n]*\ndrone: the eye is 9\\.[0-9] m up")
amble_example(smoothing.cpp "^a shove of 0\\.5 m shows as 0\\.0[0-9] m a frame at most\nthe other player is drawn at (4\\.9|5\\.0) to 5\\.[01] m/s")

find_package(Threads REQUIRED)
amble_example(batch.cpp "^1000 of 1000 got across" Threads::Threads)

if(TARGET amble::toml)
  amble_example(tuned.c "seen from 9\\.0 m up" amble::toml)
endif()
if(TARGET amble::jolt)
  amble_example(jolt.cpp "^pushed the crate [1-9]" amble::jolt amble_jolt_engine)
endif()

# These open a window, so tests/raylib plays them.
find_package(raylib 5.0 QUIET)
if(raylib_FOUND)
  set(AMBLE_HAS_RAYLIB ON PARENT_SCOPE)
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  file(GLOB_RECURSE art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/art/*.py)
  add_custom_command(OUTPUT character.glb
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/art/make.py ${CMAKE_CURRENT_BINARY_DIR} --only character
    DEPENDS ${art}
    VERBATIM)
  add_custom_target(example_character DEPENDS character.glb)
  add_library(example_character_path INTERFACE)
  add_dependencies(example_character_path example_character)
  target_compile_definitions(example_character_path INTERFACE CHARACTER="${CMAKE_CURRENT_BINARY_DIR}/character.glb")
  amble_example(raylib.c "" amble::raylib raylib example_character_path)
  amble_example(raylib_cpp.cpp "" amble::raylib raylib)
endif()
