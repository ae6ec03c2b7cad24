gridwright_test(layout gridwright::publish)
