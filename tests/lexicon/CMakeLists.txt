find_program(PYTHON_PROGRAM python3 REQUIRED)
add_test(NAME lexicon.data COMMAND ${PYTHON_PROGRAM} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set(variables PYTHONPATH=${PROJECT_SOURCE_DIR}/data/languages/en/list
              ENGLISH_LIST=${PROJECT_BINARY_DIR}/src/words/languages/en/list.dict)
set_tests_properties(lexicon.data PROPERTIES ENVIRONMENT "${variables}" TIMEOUT 600)
