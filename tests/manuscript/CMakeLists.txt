stet_add_tests(NAMES cast formatting fountain manuscript LINK Stet::Manuscript PCH core)
