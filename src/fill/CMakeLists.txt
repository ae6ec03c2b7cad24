gridwright_library(fill PUBLIC gridwright::model gridwright::words PRIVATE Threads::Threads)
