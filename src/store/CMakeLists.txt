stet_add_module(Store
    SOURCES
        calls.cpp calls.h
        conversations.cpp conversations.h
        database.cpp database.h
        databasefile.cpp databasefile.h
        documents.cpp documents.h
        journals.cpp journals.h
        notes.cpp notes.h
        results.cpp results.h
        snapshots.cpp snapshots.h
        store.cpp store.h
        textindex.cpp textindex.h
        texts.cpp texts.h
    PUBLIC Stet::Llm Stet::Manuscript Qt6::Sql
    PCH json
)
