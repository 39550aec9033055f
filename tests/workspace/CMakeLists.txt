stet_add_tests(NAMES activity document documentfile keys persistence proofing LINK Stet::TestFixtures PCH widgets)
