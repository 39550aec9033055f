stet_add_tests(NAMES sentences words LINK Stet::Text PCH core)
