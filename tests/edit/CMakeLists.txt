gridwright_test(edit gridwright::edit gridwright::formats)
