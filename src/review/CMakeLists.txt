stet_add_module(Review
    SOURCES
        digest.cpp digest.h
        discussion.cpp discussion.h
        layout.cpp layout.h
        letterjob.cpp letterjob.h
        noteplacer.cpp noteplacer.h
        notestreams.cpp notestreams.h
        objection.cpp objection.h
        presenting.cpp presenting.h
        preview.cpp
        readingjob.cpp readingjob.h
        requests.cpp requests.h
        review.cpp review.h
        sectionjob.cpp sectionjob.h
        sections.cpp sections.h
        storedsection.cpp storedsection.h
        tally.cpp tally.h
        threads.cpp threads.h
    PUBLIC Stet::Checks Stet::Llm Stet::Manuscript
    PCH core
)
