gridwright_test(jobs gridwright::api gridwright::jobs)
add_dependencies(jobs_tests gridwright)

add_test(NAME jobs.saving COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_saving.py)
set_tests_properties(jobs.saving PROPERTIES TIMEOUT 600
                     ENVIRONMENT "GRIDWRIGHT=$<TARGET_FILE:gridwright>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/gw")
