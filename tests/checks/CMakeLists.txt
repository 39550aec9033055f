stet_add_tests(NAMES checks prose repetitions rules spelling thesaurus LINK Stet::Checks PCH core)
