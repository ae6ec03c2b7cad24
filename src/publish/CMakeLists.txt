gridwright_library(publish PUBLIC gridwright::formats gridwright::render gridwright::web)
