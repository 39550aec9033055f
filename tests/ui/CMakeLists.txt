stet_add_tests(NAMES answering choosingmodels editing filehandling help proofreading reviewing LINK Stet::TestFixtures PCH widgets)
