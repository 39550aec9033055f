stet_add_tests(NAMES store LINK Stet::Store PCH core)
