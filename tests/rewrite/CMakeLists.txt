stet_add_tests(NAMES guard proposal routes LINK Stet::Rewrite Stet::TestServers PCH core)
