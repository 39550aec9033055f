stet_add_tests(NAMES cast formatting fountain manuscript markup LINK Stet::Manuscript PCH core)
