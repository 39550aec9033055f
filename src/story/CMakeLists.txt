stet_add_module(Story
    SOURCES
        details.cpp details.h
        names.cpp names.h
        numbers.cpp
    PUBLIC Stet::Checks Stet::Llm
    PCH core
)
