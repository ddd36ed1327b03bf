find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ASSET_CODECS REQUIRED IMPORTED_TARGET GLOBAL draco libwebp RapidJSON stb)
find_library(AMBLE_CSV_LIBRARY csv REQUIRED)
find_library(AMBLE_UNISTRING_LIBRARY unistring REQUIRED)

amble_tool_library(amble_assets
  csv.cpp
  csv_record.cpp
  encoding.cpp
  facts.cpp
  files.cpp
  gltf.cpp
  gltf_accessor.cpp
  gltf_clip.cpp
  gltf_draco.cpp
  gltf_file.cpp
  gltf_material.cpp
  gltf_mesh.cpp
  gltf_placement.cpp
  gltf_vrm.cpp
  image.cpp
  json.cpp
  load_model.cpp
  loading.cpp
  obj.cpp
  obj_material.cpp
  obj_statement.cpp
  pose.cpp
  script.cpp
  text.cpp
  triangulate.cpp)
target_link_libraries(amble_assets
  PUBLIC fmt::fmt glm::glm
  PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::ASSET_CODECS
    ${AMBLE_CSV_LIBRARY} ${AMBLE_UNISTRING_LIBRARY})
