find_program(PYTHON_PROGRAM python3 REQUIRED)
add_test(NAME lexicon.data COMMAND ${PYTHON_PROGRAM} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set(variables PYTHONPATH=${PROJECT_SOURCE_DIR}/data/languages/en/list
              MADE_LANGUAGES=${PROJECT_BINARY_DIR}/src/words/languages GRIDWRIGHT=$<TARGET_FILE:gridwright>)
set_tests_properties(lexicon.data PROPERTIES ENVIRONMENT "${variables}" TIMEOUT 600)
