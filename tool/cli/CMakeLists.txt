find_package(CLI11 2.1 REQUIRED)

add_library(amble_commands OBJECT
  audit.cpp
  bake.cpp
  common.cpp
  info.cpp
  main.cpp
  play.cpp
  profile.cpp
  replay.cpp
  run_log.cpp
  simulate.cpp)
target_link_libraries(amble_commands PUBLIC amble_audit amble_game amble_rig PRIVATE CLI11::CLI11)
amble_compile_options(amble_commands)

# The tool is two programs, which must be installed side by side. play.hpp says why.
add_executable(amble_cli without_window.cpp)
set_target_properties(amble_cli PROPERTIES OUTPUT_NAME amble)
target_link_libraries(amble_cli PRIVATE amble_commands)
amble_compile_options(amble_cli)

add_executable(amble_window with_window.cpp)
set_target_properties(amble_window PROPERTIES OUTPUT_NAME amble-play)
target_link_libraries(amble_window PRIVATE amble_commands amble_play)
amble_compile_options(amble_window)
add_dependencies(amble_cli amble_window)

# The parser runs once, and takes three times as long to compile when optimised.
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>
  SKIP_UNITY_BUILD_INCLUSION ON)
