stet_add_module(Manuscript
    SOURCES
        advisor.cpp advisor.h
        blocks.cpp blocks.h
        brief.cpp brief.h
        divisions.cpp divisions.h
        formatting.cpp formatting.h
        letter.cpp letter.h
        manuscript.cpp manuscript.h
        markdown.cpp markdown.h
        note.cpp note.h
        protection.cpp protection.h
        relocation.cpp relocation.h
    PUBLIC Stet::Text
    PRIVATE PkgConfig::md4c
    PCH core
)
