find_package(meshoptimizer REQUIRED)

amble_test_program(assets_test
  compression_test.cpp
  extensions_test.cpp
  facts_test.cpp
  gltf_refusal_test.cpp
  gltf_test.cpp
  obj_test.cpp
  pose_test.cpp
  script_test.cpp
  text_test.cpp)
target_link_libraries(assets_test PRIVATE amble_assets meshoptimizer::meshoptimizer PkgConfig::ASSET_CODECS)
