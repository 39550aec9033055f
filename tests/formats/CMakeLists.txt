stet_add_tests(OWN_MAIN NAMES badwordfiles dialects ebooks layouts projects returnedcopy rtfimport submissions
    wordexport wordimport wordproperties
    LINK Stet::Formats Qt6::Gui PCH core)
target_sources(tst_formats PRIVATE main.cpp drafts.h)
