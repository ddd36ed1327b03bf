amble_test_program(game_test
  cameras_test.cpp
  game_test.cpp
  keyframe_test.cpp
  level_test.cpp
  other_engines_test.cpp
  profile_test.cpp
  two_players_test.cpp
  zones_test.cpp)
target_link_libraries(game_test PRIVATE amble_game)
