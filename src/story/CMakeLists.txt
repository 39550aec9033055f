stet_add_module(Story
    SOURCES
        analysis.cpp analysis.h
        details.cpp details.h
        embeddings.cpp embeddings.h
        lines.cpp lines.h
        modelcontext.h
        names.cpp names.h
        numbers.cpp
        quotations.cpp quotations.h
        summaries.cpp summaries.h
    PUBLIC Stet::Checks Stet::Llm
    PCH core
)
