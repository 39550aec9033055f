stet_add_tests(NAMES kills OWN_MAIN LINK Stet::TestFixtures PCH widgets)
