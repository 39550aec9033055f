stet_add_tests(NAMES live LINK Stet::Review PCH core)
