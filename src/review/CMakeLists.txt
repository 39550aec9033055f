stet_add_module(Review
    SOURCES
        discussion.cpp discussion.h
        letterinput.cpp letterinput.h
        letterjob.cpp letterjob.h
        notestream.cpp notestream.h
        preview.cpp
        promptparts.cpp promptparts.h
        requests.cpp requests.h
        review.h
        reviewcontext.cpp reviewcontext.h
        reviewjob.cpp reviewjob.h
        reviewtotals.cpp reviewtotals.h
        sectionjob.cpp sectionjob.h
        sectionplan.cpp sectionplan.h
        sections.cpp sections.h
        storedsection.cpp storedsection.h
        threads.cpp threads.h
        writerreply.cpp writerreply.h
        filters/decisionfilter.h
        filters/notefilter.h
        sources/checkssource.cpp
        sources/noteplacer.cpp sources/noteplacer.h
        sources/notesource.h
        sources/panelreplyjob.cpp sources/panelreplyjob.h
        sources/panelsource.cpp
    PUBLIC Stet::Document Stet::Story
    PCH json
)
