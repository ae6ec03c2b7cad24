gridwright_library(model PUBLIC gridwright::base)
