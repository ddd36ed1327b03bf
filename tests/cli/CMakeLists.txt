amble_test_program(cli_test
  archipelago_test.cpp
  arena_course_test.cpp
  bake_test.cpp
  command_line_test.cpp
  enemies_test.cpp
  island_test.cpp
  marks_test.cpp
  props_test.cpp
  rules_test.cpp)
target_link_libraries(cli_test PRIVATE amble_game)
target_compile_definitions(cli_test PRIVATE AMBLE_PROGRAM="$<TARGET_FILE:amble_cli>")
add_dependencies(cli_test amble_cli)
