stet_add_module(Review
    SOURCES
        discussion.cpp discussion.h
        layout.cpp layout.h
        noteplacer.cpp noteplacer.h
        preview.cpp
        readingjob.cpp readingjob.h
        requests.cpp requests.h
        review.cpp review.h
        sectionjob.cpp sectionjob.h
        sections.cpp sections.h
        threads.cpp threads.h
    PUBLIC Stet::Checks Stet::Llm Stet::Manuscript
    PCH core
)
