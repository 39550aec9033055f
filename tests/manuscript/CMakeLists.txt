stet_add_tests(NAMES cast formatting fountain manuscript markup wraps LINK Stet::Manuscript PCH core)
