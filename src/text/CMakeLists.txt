stet_add_module(Text
    SOURCES
        anchor.cpp anchor.h
        anchoredges.cpp anchoredges.h
        characters.cpp characters.h
        codepoints.cpp codepoints.h
        contentwords.cpp contentwords.h
        edit.cpp edit.h
        foldedtext.cpp foldedtext.h
        fuzzysearch.cpp fuzzysearch.h
        letterindex.cpp letterindex.h
        markup.cpp markup.h
        overlaps.cpp overlaps.h
        range.h
        search.cpp search.h
        sentences.cpp sentences.h
        smallestedit.cpp smallestedit.h
        tokens.cpp tokens.h
        tokensplicer.cpp tokensplicer.h
        worddiff.cpp worddiff.h
        words.cpp words.h
    PUBLIC Stet::Base
    PRIVATE dtl::dtl edlib::edlib stemmer::stemmer
    PCH core
)
