stet_add_tests(NAMES askcommand bookcommands briefcommands checkflags commands exchangecommands foldercommands modelcommands privacy servers storycommand LINK Stet::TestFixtures PCH widgets)
add_dependencies(tst_cli stet)
