amble_test_program(stored_test baked_test.cpp encodings_test.cpp stored_test.cpp)
target_link_libraries(stored_test PRIVATE amble_audit)
target_compile_definitions(stored_test PRIVATE STORED="${CMAKE_CURRENT_SOURCE_DIR}")
