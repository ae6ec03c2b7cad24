gridwright_library(check PUBLIC gridwright::model gridwright::words PRIVATE gridwright::clues gridwright::edit)

file(GLOB rule_sets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/rules/*.rules)
gridwright_embed(gridwright_check rule_files ${rule_sets})
