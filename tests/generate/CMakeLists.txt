gridwright_test(generate gridwright::generate gridwright::clues gridwright::formats gridwright_test_pages)
add_dependencies(generate_tests gridwright)
