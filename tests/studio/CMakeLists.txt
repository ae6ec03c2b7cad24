if(NOT GRIDWRIGHT_STUDIO)
  return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test Widgets)
# Qt6::Test would put this checkout's path in the flags, which keeps other checkouts from sharing the compiler's cache.
gridwright_test(studio gridwright_studio gridwright::api gridwright_test_pages $<LINK_ONLY:Qt6::Test>)
target_include_directories(studio_tests SYSTEM PRIVATE $<TARGET_PROPERTY:Qt6::Test,INTERFACE_INCLUDE_DIRECTORIES>)
add_dependencies(studio_tests gridwright gridwright-studio)

add_test(NAME studio.crash COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_crash.py)
set_tests_properties(studio.crash PROPERTIES TIMEOUT 600
                     ENVIRONMENT "GRIDWRIGHT=$<TARGET_FILE:gridwright>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/gw")
