stet_add_tests(NAMES faults letter noteplacer requests review sections LINK Stet::Review Stet::TestServers PCH core)
