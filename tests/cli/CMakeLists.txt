stet_add_tests(NAMES askcommand bookcommands briefcommands checkflags commands exchangecommands modelcommands LINK Stet::TestFixtures PCH widgets)
add_dependencies(tst_cli stet)
