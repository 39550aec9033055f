stet_add_module(Workspace
    SOURCES
        document.cpp document.h
        documentfile.cpp documentfile.h
        documentrecord.cpp documentrecord.h
        edittrail.cpp edittrail.h
        filewatch.cpp filewatch.h
        history.cpp history.h
        journal.cpp journal.h
        launchrequest.h
        livespelling.cpp livespelling.h
        measurer.cpp measurer.h
        modelservice.cpp modelservice.h
        noteboard.cpp noteboard.h
        notebook.cpp notebook.h
        notekeeper.cpp notekeeper.h
        opendocument.cpp opendocument.h
        proofing.cpp proofing.h
        reviewer.cpp reviewer.h
        reviewwording.cpp reviewwording.h
        settings.cpp settings.h
        structure.cpp structure.h
        triage.cpp triage.h
        wordlist.cpp wordlist.h
        workspace.cpp workspace.h
    PUBLIC Stet::Files Stet::Review Stet::Store Qt6::Gui
    PCH core
)
