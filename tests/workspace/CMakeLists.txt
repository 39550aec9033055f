stet_add_tests(NAMES activity advisors books decisions document documentfile exchange keys persistence proofing LINK Stet::TestFixtures PCH widgets)
