stet_add_tests(NAMES prompt statements steps LINK Stet::Interview Stet::TestServers PCH core)
