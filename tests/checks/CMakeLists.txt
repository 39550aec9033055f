stet_add_tests(NAMES checks prose rules spelling LINK Stet::Checks PCH core)
