stet_add_tests(NAMES answering choosingmodels editing exchanging filehandling help proofreading reviewing LINK Stet::TestFixtures Qt6::PrintSupport PCH widgets)
