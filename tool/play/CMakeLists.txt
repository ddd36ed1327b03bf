find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

amble_tool_library(amble_play
  clip_panel.cpp
  devices.cpp
  file_watch.cpp
  flourishes.cpp
  frame_builder.cpp
  gui.cpp
  hints.cpp
  hud.cpp
  loader.cpp
  menu.cpp
  menu_pages.cpp
  notices.cpp
  overlays.cpp
  pacing.cpp
  painter.cpp
  particles.cpp
  picture.cpp
  playground.cpp
  profiles.cpp
  puppet.cpp
  rumble.cpp
  run.cpp
  session.cpp
  setting_row.cpp
  shot_overlay.cpp
  stick_lesson.cpp
  tuning_panel.cpp
  viewfinder.cpp
  workspace.cpp)
target_link_libraries(amble_play PUBLIC amble_game amble_rig amble_render PRIVATE PkgConfig::imgui Threads::Threads ${CMAKE_DL_LIBS})
