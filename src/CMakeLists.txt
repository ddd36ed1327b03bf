# Every folder's sources, as the manual tells other build systems to take them.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(amble ${sources})
add_library(amble::amble ALIAS amble)
target_include_directories(amble PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(amble PROPERTIES
  CXX_STANDARD 17
  CXX_EXTENSIONS OFF
  UNITY_BUILD ${AMBLE_ONE_UNIT}
  UNITY_BUILD_MODE GROUP
  VERSION ${PROJECT_VERSION}
  SOVERSION 0 # the C API keeps its ABI for good
  WINDOWS_EXPORT_ALL_SYMBOLS ON)

# A linker takes a unit whole or not at all, so each source is its own, and a game gets only those that it calls.
# But what a walking player runs in every tick is one unit, which saves 2% of its instructions. Whatever that calls is
# in every game, so a file of these folders that few games need belongs in `apart`.
file(GLOB every_tick math/*.cpp collision/*.cpp mover/*.cpp character/*.cpp camera/*.cpp player/player.cpp)
file(GLOB apart collision/queries.cpp collision/ray.cpp collision/volumes.cpp character/move_list.cpp
  character/surfaces.cpp character/tilt.cpp character/volume_events.cpp)
list(REMOVE_ITEM every_tick ${apart})
# Nobody ships a build with a sanitizer, so there the rest is a second unit, which is quicker to compile.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP rest)
endif()
set_source_files_properties(${every_tick} PROPERTIES UNITY_GROUP tick)

# CMake cannot ask C++17 of a game that has not enabled C++, and would link that game without C++'s runtime.
target_compile_features(amble PRIVATE cxx_std_17 INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>)
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m)$")
set(AMBLE_RUNTIME_LIBRARIES ${runtime} PARENT_SCOPE)
if(NOT BUILD_SHARED_LIBS)
  target_link_libraries(amble INTERFACE "$<$<LINK_LANGUAGE:C>:${runtime}>")
endif()

amble_shipped_library(amble)
if(NOT MSVC)
  target_compile_options(amble PRIVATE -fno-exceptions -fno-math-errno)
  # With these, a game that links with --gc-sections also drops the functions that it does not call.
  target_compile_options(amble PRIVATE -ffunction-sections -fdata-sections)
endif()
target_compile_definitions(amble PRIVATE AMBLE_FLOAT_FLAGS_SET)

# Only the API is visible from outside a shared library, ours or a game's.
if(UNIX AND NOT EMSCRIPTEN)
  set_target_properties(amble PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(amble PRIVATE "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/exports.hpp\"")
  # Nobody replaces our functions as a program loads, so public ones may be inlined too.
  target_compile_options(amble PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
endif()

# C++ keeps only its source compatible. A program that was built for another release is refused as it loads.
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  file(CONFIGURE OUTPUT symbols.map CONTENT [[
AMBLE_C { global: amble_*; };
AMBLE_CXX_@PROJECT_VERSION@ { global: _Z*5amble*; };
]] @ONLY)
  target_link_options(amble PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/symbols.map")
endif()
