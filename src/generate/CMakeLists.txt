gridwright_library(generate PUBLIC gridwright::check gridwright::clues gridwright::edit gridwright::fill
                   PRIVATE gridwright::formats Threads::Threads)
