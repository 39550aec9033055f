stet_add_tests(NAMES saving_posix saving_windows textfile LINK Stet::Files PCH core)
