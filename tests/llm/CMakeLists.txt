stet_add_tests(NAMES modelclient provider streams LINK Stet::TestServers PCH core)
