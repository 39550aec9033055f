stet_add_tests(NAMES answering askpanel briefing choosingmodels editing exchanging filehandling help proofreading reviewing rewriting storypages LINK Stet::TestFixtures Qt6::PrintSupport PCH widgets)
