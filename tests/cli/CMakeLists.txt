stet_add_tests(NAMES askcommand bookcommands briefcommands checkflags commands exchangecommands foldercommands modelcommands privacy servers storycommand terminal_posix LINK Stet::TestFixtures PCH widgets)
add_dependencies(tst_cli stet)
