find_program(PYTHON_PROGRAM python3 REQUIRED)
set(variables GRIDWRIGHT_BUILD=${PROJECT_BINARY_DIR} CMAKE=${CMAKE_COMMAND} CXX=${CMAKE_CXX_COMPILER}
              CXXFLAGS=${CMAKE_CXX_FLAGS} LDFLAGS=${CMAKE_EXE_LINKER_FLAGS} QT_QPA_PLATFORM=offscreen)
foreach(script IN ITEMS library shells sources tree)
  add_test(NAME install.${script} COMMAND ${PYTHON_PROGRAM} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.py)
  set_tests_properties(install.${script} PROPERTIES ENVIRONMENT "${variables}" TIMEOUT 600)
endforeach()
