stet_add_tests(NAMES rules LINK Stet::Checks PCH core)
