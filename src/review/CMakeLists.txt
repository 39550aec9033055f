stet_add_module(Review
    SOURCES
        discussion.cpp discussion.h
        letterinput.cpp letterinput.h
        letterjob.cpp letterjob.h
        preview.cpp
        promptparts.cpp promptparts.h
        requests.cpp requests.h
        review.cpp review.h
        reviewtotals.cpp reviewtotals.h
        sectionjob.cpp sectionjob.h
        sectionplan.cpp sectionplan.h
        sections.cpp sections.h
        storedsection.cpp storedsection.h
        threads.cpp threads.h
        writerreply.cpp writerreply.h
        sources/noteplacer.cpp sources/noteplacer.h
        sources/panelreplyjob.cpp sources/panelreplyjob.h
    PUBLIC Stet::Story
    PCH json
)
