stet_add_module(Manuscript
    SOURCES
        advisor.cpp advisor.h
        blocks.cpp blocks.h
        brief.cpp brief.h
        cast.cpp cast.h
        chapterlist.cpp chapterlist.h
        divisions.cpp divisions.h
        formatting.cpp formatting.h
        fountain.cpp fountain.h
        fountainruns.cpp
        frontmatter.cpp frontmatter.h
        letter.cpp letter.h
        manuscript.cpp manuscript.h
        markdown.cpp markdown.h
        markdownreader.h
        note.cpp note.h
        notecodec.cpp notecodec.h
        people.cpp people.h
        protection.cpp protection.h
        relocation.cpp relocation.h
    PUBLIC Stet::Text
    PRIVATE PkgConfig::md4c PkgConfig::yaml
    PCH core
)
