gridwright_test(help gridwright::help)
add_dependencies(help_tests gridwright)
