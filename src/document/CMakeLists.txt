stet_add_module(Document
    SOURCES
        bookrecord.cpp bookrecord.h
        document.cpp document.h
        edittrail.cpp edittrail.h
        filewatch.cpp filewatch.h
        history.cpp history.h
        journal.cpp journal.h
        properties.h
        sourcefile.cpp sourcefile.h
        notes/cardmodel.cpp notes/cardmodel.h
        notes/notecommands.cpp notes/notecommands.h
        notes/notepersistence.cpp notes/notepersistence.h
        notes/notetable.cpp notes/notetable.h
        notes/writerdecisions.cpp notes/writerdecisions.h
    PUBLIC Stet::Files Stet::Store Qt6::Gui
    PCH core
)
