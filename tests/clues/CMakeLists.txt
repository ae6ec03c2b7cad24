gridwright_test(clues gridwright::clues gridwright::formats)
add_dependencies(clues_tests gridwright)
