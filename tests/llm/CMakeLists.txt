stet_add_tests(NAMES modelclient provider streams tools LINK Stet::TestServers PCH core)
