amble_test_program(play_test
  command_test.cpp
  moves_test.cpp
  pads_test.cpp
  spawn_test.cpp
  window_test.cpp
  workspace_test.cpp)
target_link_libraries(play_test PRIVATE amble_play)
target_compile_definitions(play_test PRIVATE AMBLE_PROGRAM="$<TARGET_FILE:amble_cli>")
add_dependencies(play_test amble_cli)
