stet_add_tests(NAMES abilities modelclient provider streams tools LINK Stet::TestServers PCH core)
