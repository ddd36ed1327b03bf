find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

# The page becomes a string constant, so that the tool needs no files beside it.
set(scripts page/level.js page/raster.js page/map.js page/picture.js page/page.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.html page/page.css ${scripts})
set(code "")
foreach(script ${scripts})
  file(READ ${script} text)
  string(APPEND code "${text}")
endforeach()
file(READ page/page.css style)
file(READ page/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT page_text.inc CONTENT "constexpr std::string_view page_text = R\"page(@page@)page\";\n" @ONLY)

amble_tool_library(amble_audit
  abilities.cpp
  action.cpp
  audit.cpp
  causes.cpp
  comparison.cpp
  course.cpp
  departures.cpp
  explorer.cpp
  follower.cpp
  ground.cpp
  hazards.cpp
  map.cpp
  matching.cpp
  objects.cpp
  passages.cpp
  place_graph.cpp
  plainer_way.cpp
  planner.cpp
  report.cpp
  report_text.cpp
  router.cpp
  runner.cpp
  script_writer.cpp
  search.cpp
  steering.cpp
  summary.cpp
  void_map.cpp
  words.cpp)
target_include_directories(amble_audit SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(amble_audit
  PUBLIC amble_game
  PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json Threads::Threads)
