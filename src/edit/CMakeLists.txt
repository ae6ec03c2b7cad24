gridwright_library(edit PUBLIC gridwright::model)
