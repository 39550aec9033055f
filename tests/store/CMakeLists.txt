stet_add_tests(NAMES permissions_posix store textindex LINK Stet::Store PCH core)
