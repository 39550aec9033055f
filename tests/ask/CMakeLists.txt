stet_add_tests(NAMES asking mentions toolbox LINK Stet::Ask Stet::Store Stet::TestServers PCH core)
