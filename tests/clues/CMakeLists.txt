gridwright_test(clues gridwright::clues)
add_dependencies(clues_tests gridwright)
