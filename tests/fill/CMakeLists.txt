gridwright_test(fill gridwright::fill)
