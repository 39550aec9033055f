stet_add_tests(NAMES jobs LINK Stet::Base PCH core)
