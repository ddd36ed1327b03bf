amble_test_program(audit_test
  causes_test.cpp
  command_test.cpp
  moves_test.cpp
  search_test.cpp)
target_link_libraries(audit_test PRIVATE amble_audit)
target_compile_definitions(audit_test PRIVATE
  AMBLE_PROGRAM="$<TARGET_FILE:amble_cli>" STORED="${PROJECT_SOURCE_DIR}/tests/stored")
set_target_properties(audit_test PROPERTIES UNITY_BUILD ON)
add_dependencies(audit_test amble_cli)

# Debian's Selenium is for its own Python, which need not be the first on the path.
find_program(AMBLE_BROWSER_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME AuditPage.WorksInChromium
  COMMAND ${AMBLE_BROWSER_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_page.py $<TARGET_FILE:amble_cli>)
