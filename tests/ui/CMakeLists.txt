stet_add_tests(NAMES answering askpanel bookwindow briefing choosingmodels editing exchanging filehandling help page printing_posix proofreading reviewing rewriting storypages systemscheme_windows triage words LINK Stet::TestFixtures Qt6::PrintSupport PCH widgets)
if(WIN32)
    # Wine hides QT_QPA_PLATFORM, so these open real windows, of which only one can have the focus.
    get_directory_property(tests TESTS)
    set_tests_properties(${tests} PROPERTIES RESOURCE_LOCK desktop)
endif()
