find_package(nlohmann_json REQUIRED)
gridwright_test(cli nlohmann_json::nlohmann_json)
add_dependencies(cli_tests gridwright)
