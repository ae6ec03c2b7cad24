gridwright_test(check gridwright::check gridwright::formats)
add_dependencies(check_tests gridwright)
