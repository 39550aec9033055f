stet_add_tests(NAMES answering briefing choosingmodels editing exchanging filehandling help proofreading reviewing rewriting LINK Stet::TestFixtures Qt6::PrintSupport PCH widgets)
