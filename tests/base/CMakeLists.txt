stet_add_tests(NAMES jobs threadlocals LINK Stet::Base PCH core)
