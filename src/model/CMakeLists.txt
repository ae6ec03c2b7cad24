gridwright_library(model PUBLIC gridwright::base PRIVATE gridwright::words)
