foreach(script IN ITEMS commands links)
  add_test(NAME docs.${script} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.py)
  set_tests_properties(docs.${script} PROPERTIES ENVIRONMENT GRIDWRIGHT=$<TARGET_FILE:gridwright> TIMEOUT 600)
endforeach()
