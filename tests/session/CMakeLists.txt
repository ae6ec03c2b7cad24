gridwright_test(session gridwright::session)
