# The C API is tested from strict C99.
add_executable(c_api_test camera_test.c characters_test.c moves_test.c layout_test.c main.c player_test.c worlds_test.c)
target_sources(c_api_test PRIVATE animation_test.c baked_test.c batches_test.c controls_test.c directors_test.c first_sizes_test.c modifiers_test.c shapes_test.c)
set_target_properties(c_api_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_definitions(c_api_test PRIVATE PROJECT_VERSION="${PROJECT_VERSION}")
target_link_libraries(c_api_test PRIVATE amble::amble)
amble_compile_options(c_api_test)
add_test(NAME c_api COMMAND c_api_test)

if(TARGET amble::toml)
  add_executable(export_profile export_profile.cpp)
  set_target_properties(export_profile PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
  target_link_libraries(export_profile PRIVATE amble::toml)
  amble_compile_options(export_profile)
  set(profile ${CMAKE_CURRENT_SOURCE_DIR}/profile.toml)
  add_custom_command(OUTPUT exported_profile.h
    COMMAND export_profile ${profile} exported_profile.h
    DEPENDS export_profile ${profile}
    VERBATIM)
  target_sources(c_api_test PRIVATE profile_test.c exported_profile.h)
  target_include_directories(c_api_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_definitions(c_api_test PRIVATE PROFILE="${profile}")
  target_link_libraries(c_api_test PRIVATE amble::toml)
endif()
