gridwright_library(help PUBLIC gridwright::formats)

# The manual travels inside the programs, so it is there wherever they are.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.json)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*.png)
gridwright_embed(gridwright_help manual_pages ${pages})
gridwright_embed(gridwright_help manual_pictures ${pictures})
