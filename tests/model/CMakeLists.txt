gridwright_test(model gridwright::model)
