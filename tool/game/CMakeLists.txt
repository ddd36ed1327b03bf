find_package(Threads REQUIRED)
if(NOT TARGET amble::toml)
  message(FATAL_ERROR "The tool needs toml++ 3.3 or later (libtomlplusplus-dev).")
endif()
if(NOT AMBLE_HAS_JOLT AND NOT AMBLE_HAS_BULLET)
  message(FATAL_ERROR "The tool needs Bullet (libbullet-dev) or Jolt.")
endif()
find_path(AMBLE_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(AMBLE_RECAST Recast REQUIRED)
find_library(AMBLE_DETOUR Detour REQUIRED)

amble_tool_library(amble_game
  baking.cpp
  built_in_levels.cpp
  cameras.cpp
  checkpoints.cpp
  convex_hull.cpp
  enemies.cpp
  engine.cpp
  fingerprint.cpp
  game.cpp
  geometry.cpp
  hands.cpp
  keyframe.cpp
  level.cpp
  level_nodes.cpp
  level_shots.cpp
  level_solids.cpp
  level_zones.cpp
  markup.cpp
  motion.cpp
  navigation.cpp
  navigation_tiles.cpp
  node_roles.cpp
  open_space.cpp
  output_file.cpp
  pickups.cpp
  portals.cpp
  profile.cpp
  prop_shape.cpp
  props.cpp
  recording.cpp
  replay.cpp
  scale_hint.cpp
  scene.cpp
  scripted.cpp
  seat.cpp
  snapshot.cpp
  solids.cpp
  spawn.cpp
  stage.cpp
  throw_arc.cpp
  unseen_solids.cpp)
target_include_directories(amble_game SYSTEM PRIVATE ${AMBLE_RECAST_HEADERS})
target_compile_definitions(amble_game PRIVATE
  AMBLE_WITH_JOLT=$<BOOL:${AMBLE_HAS_JOLT}>
  AMBLE_WITH_BULLET=$<BOOL:${AMBLE_HAS_BULLET}>)
target_link_libraries(amble_game
  PUBLIC amble::amble amble::toml amble_assets amble_art
  PRIVATE ${AMBLE_RECAST} ${AMBLE_DETOUR} Threads::Threads)

# Each engine's code is a library of its own, so that nothing else is compiled with the engine's flags.
foreach(engine jolt bullet)
  if(TARGET amble::${engine})
    amble_tool_library(amble_game_${engine} ${engine}_physics.cpp)
    target_link_libraries(amble_game_${engine} PRIVATE amble::${engine} amble_${engine}_engine)
    target_link_libraries(amble_game PRIVATE amble_game_${engine})
  endif()
endforeach()
