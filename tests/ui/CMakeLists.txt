stet_add_tests(NAMES choosingmodels editing filehandling proofreading reviewing LINK Stet::TestFixtures PCH widgets)
