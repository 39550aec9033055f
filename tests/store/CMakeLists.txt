stet_add_tests(NAMES store textindex LINK Stet::Store PCH core)
