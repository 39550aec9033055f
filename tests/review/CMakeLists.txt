stet_add_tests(NAMES continuity copyedit depth faults filters letter noteplacer requests review sections trial LINK Stet::Review Stet::TestServers PCH core)
