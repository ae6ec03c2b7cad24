gridwright_test(gw gridwright::edit gridwright::publish)

# Debian's own Python, since that is where python3-jsonschema is.
foreach(script IN ITEMS commands format saving)
  add_test(NAME gw.${script} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.py)
  set_tests_properties(gw.${script} PROPERTIES ENVIRONMENT GRIDWRIGHT=$<TARGET_FILE:gridwright> TIMEOUT 600)
endforeach()
