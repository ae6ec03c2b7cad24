gridwright_test(generate gridwright::generate gridwright::clues gridwright::formats)
add_dependencies(generate_tests gridwright)
