find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

# The page becomes a string constant, so that the tool needs no files beside it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html page.css page.js)
file(READ page.css style)
file(READ page.js code)
file(READ page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT page_text.inc CONTENT "constexpr std::string_view page_text = R\"page(@page@)page\";\n" @ONLY)

amble_tool_library(amble_audit
  abyss.cpp
  atlas.cpp
  audit.cpp
  causes.cpp
  course.cpp
  move.cpp
  pilot.cpp
  planner.cpp
  report.cpp
  runner.cpp
  scout.cpp
  search.cpp)
target_include_directories(amble_audit SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(amble_audit PUBLIC amble_game PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
