stet_add_module(Story
    SOURCES
        analysis.cpp analysis.h
        details.cpp details.h
        lines.cpp lines.h
        names.cpp names.h
        numbers.cpp
    PUBLIC Stet::Checks Stet::Llm
    PCH core
)
