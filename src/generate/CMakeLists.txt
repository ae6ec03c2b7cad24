gridwright_library(generate PUBLIC gridwright::check gridwright::edit gridwright::fill
                   PRIVATE gridwright::clues gridwright::formats Threads::Threads)
