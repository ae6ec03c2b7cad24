gridwright_test(base gridwright::base)
