stet_add_tests(NAMES activity advisors books decisions document documentfile keys persistence proofing LINK Stet::TestFixtures PCH widgets)
