gridwright_test(robustness gridwright::generate gridwright::publish)

# A sanitizer reserves more address space than any cap allows.
string(REGEX MATCH "-fsanitize" sanitized "${CMAKE_CXX_FLAGS}")
foreach(script IN ITEMS limits surroundings threads)
  add_test(NAME robustness.${script} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.py)
  set_tests_properties(robustness.${script} PROPERTIES TIMEOUT 600
                       ENVIRONMENT "GRIDWRIGHT=$<TARGET_FILE:gridwright>;GRIDWRIGHT_SANITIZED=${sanitized}")
endforeach()
