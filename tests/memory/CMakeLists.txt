stet_add_tests(NAMES recall LINK Stet::Memory Stet::TestServers PCH core)
