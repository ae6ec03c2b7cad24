gridwright_library(session PUBLIC gridwright::clues gridwright::edit gridwright::fill)
