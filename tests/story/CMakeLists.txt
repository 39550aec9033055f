stet_add_tests(NAMES story LINK Stet::Story Stet::TestServers PCH core)
