gridwright_test(words gridwright::words)
add_dependencies(words_tests gridwright)
