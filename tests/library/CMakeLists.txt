find_package(Threads REQUIRED)

amble_test_program(library_tests
  baked_test.cpp
  batch_test.cpp
  bodies_test.cpp
  camera_cache_test.cpp
  camera_ride_test.cpp
  camera_test.cpp
  camera_tilt_test.cpp
  character_test.cpp
  controls_test.cpp
  crowd_flow_test.cpp
  crowd_pushed_test.cpp
  crowd_riding_test.cpp
  crowd_test.cpp
  frames_test.cpp
  ground_test.cpp
  own_buttons_test.cpp
  encoding_test.cpp
  moves_test.cpp
  profiles_test.cpp
  queries_test.cpp
  rates_test.cpp
  settings_test.cpp
  spaces_test.cpp
  squeeze_test.cpp
  sturdy_test.cpp
  world_shapes_test.cpp
  surfaces_test.cpp
  up_test.cpp
  world_test.cpp)
target_link_libraries(library_tests PRIVATE amble_soak_moving Threads::Threads)

# These reach past the public API, which a shared library does not allow.
if(NOT BUILD_SHARED_LIBS)
  target_sources(library_tests PRIVATE fine_meshes_test.cpp kernel_test.cpp)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    amble_test_program(allocation_test allocation_test.cpp)
    target_link_libraries(allocation_test PRIVATE amble_soak_parts -Wl,--wrap=malloc)
  endif()
endif()
