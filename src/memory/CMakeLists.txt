stet_add_module(Memory
    SOURCES
        calibration.cpp calibration.h
        extract.cpp extract.h
        recall.cpp recall.h
        summarizer.cpp summarizer.h
        turn.cpp turn.h
    PUBLIC Stet::Llm Stet::Text
    PCH core
)
