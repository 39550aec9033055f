stet_add_module(Ask
    SOURCES
        askjob.cpp askjob.h
        chaptertools.cpp
        conversation.cpp conversation.h
        evidence.cpp evidence.h
        gatherjob.cpp gatherjob.h
        inquiry.cpp inquiry.h
        mentions.cpp mentions.h
        notetools.cpp
        phrases.cpp phrases.h
        piece.cpp piece.h
        preview.cpp
        question.cpp question.h
        requests.cpp requests.h
        searchtool.cpp
        threadstool.cpp
        tool.cpp tool.h
        toolbox.cpp toolbox.h
        wordkinds.h
    PUBLIC Stet::Story Stet::Memory
    PCH core
)
