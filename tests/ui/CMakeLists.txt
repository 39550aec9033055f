stet_add_tests(NAMES answering choosingmodels editing filehandling proofreading reviewing LINK Stet::TestFixtures PCH widgets)
