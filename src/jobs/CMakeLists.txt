gridwright_library(jobs PUBLIC gridwright::check gridwright::clues gridwright::edit gridwright::fill gridwright::generate
                   gridwright::help gridwright::publish PRIVATE Threads::Threads)
# The time goes in the folders below. g++ 12 sees uninitialised values in every moved std::variant.
target_compile_options(gridwright_jobs PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
file(GLOB completions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/packaging/completions/gridwright.*)
gridwright_embed(gridwright_jobs completion_files ${completions})
