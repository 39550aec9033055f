stet_add_module(Checks
    SOURCES
        checks.cpp checks.h
        dialogue.cpp dialogue.h
        language.cpp language.h
        pacing.cpp pacing.h
        phrases.cpp phrases.h
        prose.cpp prose.h
        rewording.cpp rewording.h
        rule.cpp rule.h
        statistics.cpp statistics.h
        wordset.cpp wordset.h
        rules/abbreviations.cpp
        rules/articles.cpp
        rules/capitals.cpp
        rules/consistency.cpp
        rules/doubledwords.cpp
        rules/echoes.cpp
        rules/longsentences.cpp
        rules/openings.cpp
        rules/punctuation.cpp
        rules/rules.cpp rules/rules.h
        rules/spacing.cpp
        rules/spelling.cpp
        rules/unpairedmarks.cpp
        rules/unsupportedclaims.cpp
        spelling/dictionary.cpp spelling/dictionary.h
        spelling/dictionaryshelf.cpp spelling/dictionaryshelf.h
        spelling/lettertriples.cpp spelling/lettertriples.h
        spelling/lexicon.cpp spelling/lexicon.h
        spelling/slips.cpp spelling/slips.h
        spelling/speller.cpp spelling/speller.h
        spelling/vocabulary.cpp spelling/vocabulary.h
    PUBLIC Stet::Manuscript
    PRIVATE PkgConfig::hunspell
    PCH core
)
