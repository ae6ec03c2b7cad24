gridwright_test(api gridwright::api)
