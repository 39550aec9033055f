stet_add_tests(NAMES textfile LINK Stet::Files PCH core)
