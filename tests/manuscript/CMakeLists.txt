stet_add_tests(NAMES formatting manuscript LINK Stet::Manuscript PCH core)
