qt_add_library(stet_testsupport STATIC
    await.h
    keptresults.h
    manualclock.cpp manualclock.h
    nochecks.h
    otherprograms_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp otherprograms.h
    printing.h
    randomtext.cpp randomtext.h
    scratch.cpp scratch.h
    testprogram.cpp testprogram.h
)
add_library(Stet::TestSupport ALIAS stet_testsupport)
target_include_directories(stet_testsupport PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(stet_testsupport PUBLIC Stet::Text Qt6::Test)
target_precompile_headers(stet_testsupport REUSE_FROM stet_pch_core)

add_subdirectory(servers)

# What the tests of the two faces share.
qt_add_library(stet_testfixtures STATIC
    bookreader.cpp bookreader.h
    stetprocess.cpp stetprocess.h
    trialmodel.h
    windowfixture.cpp windowfixture.h
    wordfile.h
    workspacefixture.cpp workspacefixture.h
)
add_library(Stet::TestFixtures ALIAS stet_testfixtures)
target_link_libraries(stet_testfixtures PUBLIC Stet::TestSupport Stet::TestServers Stet::Ui)
if(WIN32)
    set(program stet_console)
else()
    set(program stet)
endif()
add_dependencies(stet_testfixtures ${program})
target_compile_definitions(stet_testfixtures PRIVATE STET_PROGRAM="$<TARGET_FILE:${program}>")
target_precompile_headers(stet_testfixtures REUSE_FROM stet_pch_widgets)
