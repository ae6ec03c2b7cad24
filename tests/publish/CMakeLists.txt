gridwright_test(publish gridwright::edit gridwright_test_pages)
add_dependencies(publish_tests gridwright)
