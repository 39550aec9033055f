qt_add_library(stet_testservers STATIC
    answers.cpp answers.h
    anthropicdialect.cpp
    dialect.cpp dialect.h
    httpserver.cpp httpserver.h
    modelserver.cpp modelserver.h
    ollamadialect.cpp
    openaidialect.cpp
    quirks.h
)
add_library(Stet::TestServers ALIAS stet_testservers)
target_link_libraries(stet_testservers PUBLIC Stet::Llm Stet::TestSupport Qt6::Network)
target_precompile_headers(stet_testservers REUSE_FROM stet_pch_core)
