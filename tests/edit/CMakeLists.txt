gridwright_test(edit gridwright::edit)
