gridwright_test(fill gridwright::fill gridwright::formats)
