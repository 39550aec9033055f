stet_add_tests(OWN_MAIN NAMES badwordfiles layouts returnedcopy textfile wordexport wordimport wordproperties
    LINK Stet::Files Qt6::Gui PCH core)
target_sources(tst_files PRIVATE main.cpp drafts.h)
