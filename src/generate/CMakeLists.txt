find_package(pugixml REQUIRED)
gridwright_library(generate PUBLIC gridwright::check gridwright::edit gridwright::fill
                   PRIVATE gridwright::clues gridwright::formats pugixml::pugixml Threads::Threads)
