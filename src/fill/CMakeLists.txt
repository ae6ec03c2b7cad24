gridwright_library(fill PUBLIC gridwright::model gridwright::words PRIVATE gridwright::edit Threads::Threads)
