stet_add_tests(NAMES activity document documentfile keys kills persistence proofing LINK Stet::TestFixtures PCH widgets)
